package firefox

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/rummage-gui/rummage/plugins/web"
)

//go:embed preferences.txt
var preferences string

// unseen spares a browser without a window the drawing of it. A screenshot is drawn apart.
const unseen = `#navigator-toolbox, #statuspanel { display: none !important } #browser { opacity: 0 !important }`

// writeProfile makes a profile inside folder, and returns its path.
func writeProfile(folder string, options web.Options) (string, error) {
	profile := filepath.Join(folder, "profile")
	if err := os.Mkdir(profile, 0o700); err != nil {
		return "", err
	}
	// A download is written in part before it is cancelled.
	more := map[string]any{"browser.download.folderList": 2, "browser.download.dir": profile}
	if !options.Headed {
		more["toolkit.legacyUserProfileCustomizations.stylesheets"] = true
		styles := filepath.Join(profile, "chrome", "userChrome.css")
		if err := errors.Join(os.Mkdir(filepath.Dir(styles), 0o700), os.WriteFile(styles, []byte(unseen), 0o600)); err != nil {
			return "", err
		}
	}
	if access := options.Access; access.Proxy != nil {
		more["network.proxy.type"] = 2
		more["network.proxy.autoconfig_url"] = "data:text/javascript," + url.PathEscape(proxyScript(access.Proxy))
		more["network.proxy.no_proxies_on"] = strings.Join(access.Bypass, ",")
		more["network.proxy.failover_direct"] = false
		// Left alone, the browser would go round the proxy for this machine, where most apps under test are.
		more["network.proxy.allow_hijacking_localhost"] = true
	}
	var text strings.Builder
	text.WriteString(preferences)
	for name, value := range more {
		encoded, err := json.Marshal(value)
		if err != nil {
			return "", err
		}
		fmt.Fprintf(&text, "user_pref(%q, %s);\n", name, encoded)
	}
	return profile, os.WriteFile(filepath.Join(profile, "user.js"), []byte(text.String()), 0o600)
}

// proxyScript is a PAC file, since the plain preferences cannot name a proxy that is reached by HTTPS.
func proxyScript(proxy *url.URL) string {
	kind, port := strings.ToUpper(proxy.Scheme), "1080"
	switch proxy.Scheme {
	case "http":
		kind, port = "PROXY", "80"
	case "https":
		port = "443"
	}
	return fmt.Sprintf("function FindProxyForURL() { return %q }", kind+" "+net.JoinHostPort(proxy.Hostname(), cmp.Or(proxy.Port(), port)))
}
