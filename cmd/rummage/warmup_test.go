package main

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/rummage-gui/rummage/plugins/web/webtest"
)

func TestAnInterruptEndsTheWaitForFirefox(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the browser here is a shell script")
	}
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	// This browser names a port that never answers, and Ctrl-C comes once rummage has called it.
	port := webtest.Serve(t, http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		interrupt()
		<-r.Context().Done()
	}))
	browser := filepath.Join(t.TempDir(), "firefox")
	script := fmt.Appendf(nil, "#!/bin/sh\necho WebDriver BiDi listening on ws%s >&2\nexec sleep 600\n", port[len("http"):])
	if err := os.WriteFile(browser, script, 0o700); err != nil { //nolint:gosec // it is run
		t.Fatal(err)
	}
	command := rootCommand()
	command.SetArgs([]string{"run", port, "--browser", "firefox", "--browser-path", browser, "--out", t.TempDir()})
	if err := command.ExecuteContext(ctx); codeOf(err) != exitCannotTest || err.Error() != "interrupted" {
		t.Errorf("it ended with %v", err)
	}
}
