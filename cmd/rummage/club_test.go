package main

import (
	"crypto/rand"
	"fmt"
	"html"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"github.com/rummage-gui/rummage/plugins/chromium/chromiumtest"
)

const (
	clubPassword = "s3same & <open>"
	clubForm     = `<form method=post action=/login><label>User <input name=user></label>
		<label>Password <input type=password name=password></label>%s<button>Log in</button></form>`
)

// A club is an app for members only.
type club struct {
	// inside is the members' page. door is added to the login form, and admits checks what it sends.
	inside, door string
	admits       func(*http.Request) bool

	mu       sync.Mutex
	sessions map[string]bool
	// hits counts members' requests by path, and logins under "login".
	hits map[string]int
}

func (p *project) serveClub(c *club) string {
	c.sessions, c.hits = map[string]bool{}, map[string]int{}
	p.Setenv("PASSWORD", clubPassword)
	p.write("login.seq", p.example("login.md", "seq", 0))
	return chromiumtest.Serve(p, c)
}

func (c *club) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	c.mu.Lock()
	defer c.mu.Unlock()
	w.Header().Set("Content-Type", "text/html")
	cookie, _ := r.Cookie("sid")
	switch member := cookie != nil && c.sessions[cookie.Value]; {
	case r.URL.Path == "/login" && r.Method == http.MethodGet:
		fmt.Fprintf(w, clubForm, c.door)
	case r.URL.Path == "/login" && r.FormValue("password") == clubPassword && (c.admits == nil || c.admits(r)):
		session := "1" + rand.Text()
		c.sessions[session] = true
		c.hits["login"]++
		http.SetCookie(w, &http.Cookie{Name: "sid", Value: session, HttpOnly: true})
		http.Redirect(w, r, "/", http.StatusSeeOther)
	case r.URL.Path == "/login":
		fmt.Fprintf(w, "<p role=alert>%s is not your password</p>"+clubForm, html.EscapeString(r.FormValue("password")), c.door)
	case !member || r.URL.Path == "/leave":
		if member {
			c.hits["/leave"]++
			clear(c.sessions)
		}
		http.Redirect(w, r, "/login", http.StatusSeeOther)
	default:
		c.hits[r.URL.Path]++
		if r.URL.Path == "/broken" {
			w.WriteHeader(http.StatusInternalServerError)
		}
		fmt.Fprint(w, `<a href=/exit>Log out</a> `, strings.ReplaceAll(c.inside, "SESSION", cookie.Value))
	}
}

func (c *club) count(path string) int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.hits[path]
}

// example returns a block of code from the docs.
func (p *project) example(page, language string, index int) string {
	docs := p.read(filepath.Join(p.repository, "docs", page))
	return regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(docs, -1)[index][1]
}

// assertHides looks for secrets in what was said, and in every run's folder.
func (p *project) assertHides(said string, secrets ...string) {
	p.Helper()
	texts := map[string]string{"the terminal": said}
	p.must(fs.WalkDir(os.DirFS("."), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && strings.Contains(filepath.Dir(path), "out") {
			texts[path] = path + p.read(path)
		}
		return err
	}))
	for where, text := range texts {
		for _, secret := range secrets {
			if at := strings.Index(strings.ToLower(text), strings.ToLower(secret)); at >= 0 {
				p.Errorf("%s has a secret: %s", where, text[max(0, at-80):at+len(secret)])
			}
		}
	}
}
