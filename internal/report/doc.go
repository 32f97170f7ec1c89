// Package report draws report.html: one file that needs no network, and no
// script but for its filter, its copy buttons and its larger pictures. All the
// app's text passes through html/template, and what it shows of each finding has a bound.
package report
