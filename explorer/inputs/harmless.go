package inputs

import (
	"regexp"
	"strings"

	"github.com/rummage-gui/rummage/explorer/runner/secrets"
	"github.com/rummage-gui/rummage/gui"
)

var (
	hostName  = regexp.MustCompile(`(?i)^[a-z\d-]+(\.[a-z\d-]+)*\.[a-z]{2,}(:\d+)?(/.*)?$`)
	ipAddress = regexp.MustCompile(`^\d{1,3}(\.\d{1,3}){3}`)
	hostField = regexp.MustCompile(`host|server|domain|url|site|endpoint|address|smtp|proxy`)
	phoneName = regexp.MustCompile(`phone|\btel\b|mobile|\bfax\b|\bsms\b`)
)

// harmless changes a text that may have come from the app, so that it reaches
// no real person or host, and holds no secret's mask, which would be typed as the secret.
func harmless(text string, w *gui.Widget) string {
	const domain = "example.com"
	user, _, isMail := strings.Cut(text, "@")
	switch {
	case secrets.HasMask(text) || strings.Contains(text, "${"):
		return "plain"
	case isMail && user != "":
		if most := w.Field.MaxLength; most > 0 {
			user = string([]rune(user)[:min(len([]rune(user)), max(1, most-len(domain)-1))])
		}
		return user + "@" + domain
	case strings.Contains(text, "://") && !strings.HasPrefix(text, "https://"+domain+"/"):
		return "https://" + domain + "/"
	case ipAddress.MatchString(text):
		return ipAddress.ReplaceAllString(text, "192.0.2.1")
	case hostName.MatchString(text) && (strings.Count(text, ".") > 1 || hostField.MatchString(nameOf(w))):
		return domain
	default:
		return text
	}
}

// phone is from a range that is kept for fiction, with its country's code if a hint asks for that many digits.
func (s *Source) phone(hint string) string {
	number := s.fake.Numerify("20255501##")
	if m := digitRule.FindStringSubmatch(hint); m != nil && m[1] == "11" {
		return "1" + number
	}
	return number
}

func isPhone(w *gui.Widget) bool { return w.Field.Type == "tel" || phoneName.MatchString(nameOf(w)) }
