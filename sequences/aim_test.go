package sequences_test

import (
	"testing"

	"github.com/rummage-gui/rummage/sequences"
)

func TestAimedAt(t *testing.T) {
	for _, c := range []struct{ opens, deployment, want string }{
		{"/", "http://new:2", "http://new:2/"},
		{"orders?a=1", "http://new:2/shop", "http://new:2/shop/orders?a=1"},
		{"/orders", "http://new:2/shop/", "http://new:2/shop/orders"},
		{"/", "http://new:2/wiki/index.php", "http://new:2/wiki/index.php"},
		{"http://old:1/wiki/index.php?id=a", "http://new:2/wiki/index.php", "http://new:2/wiki/index.php?id=a"},
		{"http://old:1#/done", "http://new:2", "http://new:2/#/done"},
		{"/users/${NAME}", "http://new:2", "http://new:2/users/${NAME}"},
		{"${START}", "http://new:2", "${START}"},
		{"file:///old/site/help.html", "file:///old/site/index.html", "file:///old/site/help.html"},
		{"http://old:1/a", "", "http://old:1/a"},
	} {
		script, err := sequences.Parse("a.seq", []byte(`Open "`+c.opens+`"`))
		if err != nil {
			t.Fatal(err)
		}
		if got := string(script.AimedAt(c.deployment)[0].Text); got != c.want {
			t.Errorf("%s at %s is %s, not %s", c.opens, c.deployment, got, c.want)
		}
	}
}
