//go:build deploy

package deploy

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/rummage-gui/rummage/internal/child"
)

// An apiServer is a real one, with its own etcd and no nodes.
type apiServer struct {
	address, token string
	client         *http.Client
}

func freePort(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer listener.Close()
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	return port
}

func startAPIServer(t *testing.T) *apiServer {
	folder, port, etcd := t.TempDir(), freePort(t), "http://127.0.0.1:"+freePort(t)
	s := &apiServer{"https://127.0.0.1:" + port, rand.Text(), &http.Client{
		Timeout: time.Minute, Transport: &http.Transport{TLSClientConfig: &tls.Config{InsecureSkipVerify: true}},
	}}
	must(t, os.WriteFile(filepath.Join(folder, "tokens"), []byte(s.token+",test,test,system:masters\n"), 0o600))
	key, err := rsa.GenerateKey(rand.Reader, 2048)
	must(t, err)
	must(t, os.WriteFile(filepath.Join(folder, "key"), pem.EncodeToMemory(&pem.Block{Type: "RSA PRIVATE KEY", Bytes: x509.MarshalPKCS1PrivateKey(key)}), 0o600))
	log, err := os.Create(filepath.Join(folder, "log"))
	must(t, err)
	defer log.Close()
	start := func(program string, args ...string) *child.Group {
		command := exec.Command(program, args...)
		command.Dir, command.Stderr = folder, log
		group, err := child.Start(command)
		must(t, err)
		t.Cleanup(func() { group.Stop(0) })
		return group
	}
	store := start("etcd", "--listen-client-urls="+etcd, "--advertise-client-urls="+etcd, "--listen-peer-urls=http://127.0.0.1:"+freePort(t))
	server := start("kube-apiserver", "--etcd-servers="+etcd, "--bind-address=127.0.0.1", "--advertise-address=127.0.0.1", "--secure-port="+port,
		"--endpoint-reconciler-type=none", "--cert-dir=.", "--token-auth-file=tokens", "--service-cluster-ip-range=10.0.0.0/24",
		"--service-account-issuer="+s.address, "--service-account-key-file=key", "--service-account-signing-key-file=key")

	// In this namespace, a pod that the strictest standard would refuse gets a warning.
	const namespace = `{apiVersion: v1, kind: Namespace, metadata: {name: test, labels: {pod-security.kubernetes.io/warn: restricted}}}`
	for deadline := time.Now().Add(5 * time.Minute); s.post("/api/v1/namespaces", namespace) != nil; time.Sleep(100 * time.Millisecond) {
		if store.HasExited() || server.HasExited() || time.Now().After(deadline) {
			t.Fatalf("the API server did not start:\n%s", read(t, log.Name()))
		}
	}
	return s
}

// post fails on a warning too.
func (s *apiServer) post(path, manifest string) error {
	request, err := http.NewRequest(http.MethodPost, s.address+path, strings.NewReader(manifest))
	if err != nil {
		return err
	}
	request.Header = http.Header{"Authorization": {"Bearer " + s.token}, "Content-Type": {"application/yaml"}}
	response, err := s.client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if warnings := response.Header.Values("Warning"); response.StatusCode != http.StatusCreated || warnings != nil {
		body, _ := io.ReadAll(response.Body)
		return fmt.Errorf("%s %q\n%.1000s", response.Status, warnings, body)
	}
	return nil
}

func (s *apiServer) validate(manifests string) error {
	for manifest := range strings.SplitSeq(manifests, "\n---\n") {
		path := "/api/v1/namespaces/test/persistentvolumeclaims"
		if strings.Contains(manifest, "kind: Job") {
			path = "/apis/batch/v1/namespaces/test/jobs"
		}
		if err := s.post(path+"?dryRun=All&fieldValidation=Strict", manifest); err != nil {
			return err
		}
	}
	return nil
}

func TestAnAPIServerAcceptsTheJobsUnderTheRestrictedStandard(t *testing.T) {
	t.Parallel()
	s, shards := startAPIServer(t), read(t, "kubernetes/shards.yaml")
	expectValid(t, s.validate, shards, "completionMode: Indexed", "completionMode: NonIndexed")
	expectValid(t, s.validate, shards, "runAsNonRoot: true", "runAsNonRoot: false")
	expectValid(t, s.validate, read(t, "kubernetes/merge.yaml"), "backoffLimit", "backOffLimit")
}
