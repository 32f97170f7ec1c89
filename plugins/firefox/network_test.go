package firefox

import (
	"encoding/json"
	"fmt"
	"net/http"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/web/webtest"
)

// The protocol lets a request have no context, but no page can make Firefox send one at will.
func TestARequestWithoutAContextIsDecided(t *testing.T) {
	commands := make(chan string, 3)
	address := webtest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer close(commands)
		socket, err := websocket.Accept(w, r, nil)
		for err == nil {
			var command message
			if err = wsjson.Read(t.Context(), socket, &command); err == nil {
				commands <- command.Method
			}
		}
	}))
	connection, err := connect(t.Context(), address)
	if err != nil {
		t.Fatal(err)
	}
	defer connection.socket.CloseNow() //nolint:errcheck // the test is over
	plugin, err := New(webtest.Options("http://app.test"))
	if err != nil {
		t.Fatal(err)
	}
	b := &browser{connection: connection, firstTab: "first", keeper: "keeper"}
	b.hand(newDriver(plugin, b, gui.RealPace))

	for host, want := range map[string]string{"app.test": "network.continueRequest", "other.test": "network.failRequest"} {
		const held = `{"context": null, "isBlocked": true, "request": {"request": "7", "method": "POST", "url": "http://%s/"}}`
		b.route(message{Method: "network.beforeRequestSent", Params: json.RawMessage(fmt.Sprintf(held, host))})
		b.post("nothing more", nil)
		if got := <-commands; got != want {
			t.Fatalf("a write to %s got %s", host, got)
		}
		<-commands
	}
}
