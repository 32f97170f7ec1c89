// Package deploy holds the files that run shards on Kubernetes, on GitHub Actions and in a container,
// and no code but their tests. Those need programs of their own: run make test-deploy.
package deploy
