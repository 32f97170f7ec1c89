package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/rummage-gui/rummage/plugins/chromium"
	"github.com/rummage-gui/rummage/sequences"
	"github.com/rummage-gui/rummage/sequences/playwright"
)

const (
	config = `export default { timeout: 180_000, use: { viewport: { width: %d, height: %d }, launchOptions: { executablePath: %q } } };`
	ending = `
test.afterEach(async ({ page }) => {
	await page.waitForTimeout(%d);
	require("fs").writeFileSync("text", await page.context().pages().at(-1).evaluate(%q));
});`
)

func withoutProbe(ctx context.Context, script *sequences.Script, address string) (string, error) {
	source, exportErr := playwright.Export(script, address)
	browser, findErr := chromium.Find("", false)
	modules, absErr := filepath.Abs("node_modules")
	if err := errors.Join(exportErr, findErr, absErr); err != nil {
		return "", err
	}
	folder, err := os.MkdirTemp("", "probe")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(folder)
	if err := errors.Join(
		os.WriteFile(filepath.Join(folder, "playwright.config.js"), fmt.Appendf(nil, config, width, height, browser), 0o600),
		os.WriteFile(filepath.Join(folder, "script.spec.js"), fmt.Appendf([]byte(source), ending, afterwards.Milliseconds(), shownText), 0o600),
	); err != nil {
		return "", err
	}
	command := exec.CommandContext(ctx, filepath.Join(modules, ".bin", "playwright"), "test", "--reporter=dot")
	command.Dir, command.Env = folder, append(os.Environ(), "NODE_PATH="+modules)
	if said, err := command.CombinedOutput(); err != nil {
		return "", fmt.Errorf("without the probe: %w\n%s", err, said)
	}
	text, err := os.ReadFile(filepath.Join(folder, "text"))
	return string(text), err
}
