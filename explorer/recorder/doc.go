// Package recorder folds what a person does into a script: a step for each
// thing that they meant, with variables in place of their passwords.
package recorder
