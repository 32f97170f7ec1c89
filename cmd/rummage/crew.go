package main

import (
	"context"
	"fmt"
	"sync"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/explorer/runner"
)

// mostWorkers is far more than one machine has the memory for.
const mostWorkers = 256

// A crew has an environment for each worker, with a browser, a login and
// scripts of its own. The first also serves for what follows the exploring.
type crew []*environment

func hireCrew(ctx context.Context, first *environment) (crew, error) {
	settings, c := first.Settings, crew{first}
	switch where := settings.Where("workers"); {
	case settings.Workers > mostWorkers:
		return c, fmt.Errorf("%s: there can be at most %d workers; use shards for more", where, mostWorkers)
	case settings.Workers > 1 && settings.ResetEachSequence && !settings.PicksPort():
		return c, fmt.Errorf("%s: workers that share a server would reset its data under one another; give each its own, with %s in the address and in start",
			where, configs.PortMark)
	}
	for range settings.Workers - 1 {
		env, err := newEnvironment(ctx, settings, first.Log)
		if err != nil {
			return c, err
		}
		if c = append(c, env); !settings.PicksPort() {
			env.Server = first.Server
		}
	}
	return c, nil
}

func (c crew) environments() (envs []runner.Environment) {
	for _, env := range c {
		envs = append(envs, env.Environment)
	}
	return envs
}

func (c crew) startServers(ctx context.Context) error {
	troubles := make([]error, len(c))
	var group sync.WaitGroup
	for i, env := range c {
		if i == 0 || env.Server != c[0].Server {
			group.Go(func() { troubles[i] = env.Server.Start(ctx) })
		}
	}
	group.Wait()
	for _, trouble := range troubles {
		if trouble != nil {
			return exit(exitCannotTest, trouble)
		}
	}
	return nil
}

// dismiss closes all but the first, and returns what was wrong with their scripts.
func (c *crew) dismiss() (faults error) {
	for _, env := range (*c)[1:] {
		if env.Server == (*c)[0].Server {
			env.Server = nil
		}
		env.close()
		if faults == nil {
			faults = env.scriptFaults()
		}
	}
	*c = (*c)[:1]
	return faults
}
