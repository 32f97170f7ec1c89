package login

import (
	"errors"
	"strings"
	"time"

	"github.com/pquerna/otp"
	"github.com/pquerna/otp/totp"
)

// codeVariable is the login script's name for the one-time code.
const codeVariable = "TOTP"

// A codeMaker is an authenticator app.
type codeMaker struct {
	secret  string
	options totp.ValidateOpts
}

func (r reader) codeMaker() (*codeMaker, error) {
	text, err := r.expand("totp-secret", r.settings.TOTPSecret)
	if text == "" {
		return nil, err
	}
	// Sites show a secret in groups of four.
	maker := &codeMaker{strings.ReplaceAll(text, " ", ""), totp.ValidateOpts{Period: 30, Digits: otp.DigitsSix}}
	if key, err := otp.NewKeyFromURL(text); err == nil && key.Secret() != "" {
		maker = &codeMaker{key.Secret(), totp.ValidateOpts{Period: max(1, uint(key.Period())), Digits: key.Digits(), Algorithm: key.Algorithm()}}
	}
	r.hidden.Add("totp-secret", maker.secret)
	if _, err := totp.GenerateCodeCustom(maker.secret, time.Time{}, maker.options); err != nil {
		return nil, r.fail("totp-secret", errors.New("it is neither base32 nor an otpauth address"))
	}
	return maker, nil
}

func (m *codeMaker) code(now time.Time) string {
	code, _ := totp.GenerateCodeCustom(m.secret, now, m.options) // the secret has been tried
	return code
}

// UntilNextCode says how long a code made at that time lasts. It is 0 unless the line enters one.
func (l *Login) UntilNextCode(line string, now time.Time) time.Duration {
	if l.codes == nil || !strings.Contains(line, "${"+codeVariable+"}") {
		return 0
	}
	period := time.Duration(l.codes.options.Period) * time.Second
	return period - time.Duration(now.UnixNano())%period
}
