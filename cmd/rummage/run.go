package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"time"

	"github.com/spf13/cobra"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/explorer"
	"github.com/rummage-gui/rummage/explorer/triage"
	"github.com/rummage-gui/rummage/internal/results"
	"github.com/rummage-gui/rummage/internal/terminal"
	"github.com/rummage-gui/rummage/internal/wording"
)

func runCommand() *cobra.Command {
	return withSettings(&cobra.Command{
		Use:     "run [URL | --desktop -- COMMAND]",
		Short:   "Explore an app, and save a script for each fault",
		Example: "  rummage run localhost:3000\n  rummage run localhost:3000 --for 8h --oracles oracles/\n  rummage run --desktop -- galculator",
		RunE: func(command *cobra.Command, args []string) error {
			settings, err := targetSettings(command, args)
			if err != nil {
				return err
			}
			r, err := explore(command.Context(), settings, terminal.New(command.OutOrStdout()))
			if r == nil {
				return err
			}
			return r.outcome.tell(command.OutOrStdout(), err)
		},
	})
}

// A run is one exploration, with its results.
type run struct {
	*environment
	terminal *terminal.Terminal
	folder   *results.Folder
	store    *triage.Store
	explorer *explorer.Explorer
	// givenSeed repeats the run. In a shard, the settings have the seed that follows from it.
	givenSeed int64
	// explored is set once exploring is over.
	explored *explorer.Progress
	// trouble is why exploring ended early, if it did.
	trouble error
	// outcome is set once all is over.
	outcome *outcome

	baseline *results.Baseline
	earlier  []results.Earlier

	announced map[string]bool
	// unsaved has the findings that could not be written, to be tried again at the end.
	unsaved map[*triage.Finding]bool
	savedAt time.Time
}

// explore runs the whole job. The run is nil if it never began.
func explore(ctx context.Context, settings *configs.Settings, out *terminal.Terminal) (*run, error) {
	if settings.Seed == 0 {
		settings.Seed = 1 + rand.Int64N(1_000_000) //nolint:gosec // any number will do
	}
	givenSeed := settings.Seed
	settings.Seed = settings.Shard.OwnSeed(givenSeed)
	env, err := newEnvironment(ctx, settings, out.Logger())
	if err != nil {
		return nil, err
	}
	defer env.close()
	r := &run{environment: env, terminal: out, givenSeed: givenSeed, announced: map[string]bool{}, unsaved: map[*triage.Finding]bool{}}
	workers, err := hireCrew(ctx, env)
	defer workers.dismiss() //nolint:errcheck // only if the run never began
	if err != nil {
		return nil, err
	}
	r.store = triage.NewStore(env.Environment, r.save)
	if err := r.readBaseline(); err != nil {
		return nil, err
	}
	options := explorer.Options{Filter: env.filter, Store: r.store}
	if options.Model, err = readModel(settings.Model); err != nil {
		return nil, err
	}
	if r.explorer, err = explorer.New(options, workers.environments()...); err != nil {
		return nil, err
	}
	if err := env.checkOracleNames(); err != nil {
		return nil, err
	}
	if err := workers.startServers(ctx); err != nil {
		return nil, err
	}
	if r.folder, err = results.Create(settings.Out, time.Now()); err != nil {
		return nil, err
	}

	r.printStart()
	r.explorer.OnProgress = r.showProgress
	trouble := r.explorer.Run(ctx)
	r.explored, r.trouble = new(r.explorer.Progress()), trouble
	out.EndStatus()
	othersFaults := workers.dismiss()
	if trouble != nil && r.explored.Steps == 0 && len(r.announced) == 0 {
		r.folder.Abandon()
		return nil, exit(exitCannotTest, trouble)
	}
	unsaved := writeModel(settings.Model, options.Model)
	unwritable := r.writeResult()
	r.revisit(ctx)
	if unwritable == nil && trouble == nil {
		r.triage(ctx)
	}
	if err := errors.Join(r.finish(), unsaved); err != nil {
		return r, notWritten(err)
	}
	if err := cmp.Or(env.scriptFaults(), othersFaults); err != nil {
		return r, err
	}
	if trouble != nil {
		return r, exit(exitCannotTest, trouble)
	}
	return r, nil
}

func (r *run) triage(ctx context.Context) {
	if r.Settings.TriageFor == 0 || len(r.announced) == 0 || ctx.Err() != nil {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, r.Settings.TriageFor)
	defer cancel()
	r.terminal.Printf("Shrinking and confirming %s, for up to %s", wording.Count(len(r.announced), "finding"), r.Settings.TriageFor)
	r.store.Triage(ctx, func(confirmed, total int) {
		r.terminal.Status(func() string { return fmt.Sprintf("%d of %d confirmed", confirmed, total) })
	})
	r.terminal.EndStatus()
}

// save puts a finding on disk the moment that it is seen, and again when it changes.
func (r *run) save(finding *triage.Finding) {
	isNew := !r.announced[finding.ID]
	if isNew {
		r.announced[finding.ID] = true
		defer r.announce(finding)
	}
	err := r.writeScript(finding)
	// With very many findings, rewriting the list for each would cost more than finding them.
	if err == nil && (isNew && len(r.announced) <= 200 || time.Since(r.savedAt) > time.Second) {
		err = r.writeResult()
	}
	if err != nil {
		r.unsaved[finding] = true
		r.Log.Warn("A finding could not be written, and will be tried again at the end: " + err.Error())
	}
}

func (r *run) writeScript(finding *triage.Finding) error {
	script := r.folder.Script(finding, r.uses(finding))
	script.Device = r.Settings.Device
	return r.folder.Write(results.ScriptName(finding), []byte(script.String()))
}

func (r *run) writeResult() error {
	r.savedAt = time.Now()
	return r.folder.WriteResult(r.result())
}

func (r *run) result() results.Result {
	progress := r.explorer.Progress()
	if r.explored != nil {
		progress = *r.explored
	}
	result := results.Result{
		Version: results.Version, Target: r.Secrets.Mask(r.Settings.Target), Seed: r.Settings.Seed, Steps: progress.Steps,
		Seconds: math.Round(10*progress.Elapsed.Seconds()) / 10, States: progress.States,
		Sequences: progress.Sequences, Troubles: progress.Troubles, Findings: []results.Finding{}, Earlier: r.earlier,
		EndedEarly: results.Unfinished,
	}
	if r.Settings.Shard.Count > 0 {
		result.Shard = results.Shard{Shard: r.Settings.Shard, Seed: r.givenSeed}
	}
	for _, finding := range r.store.Findings() {
		summary := results.Summarize(finding)
		if finding.Known {
			summary.Baseline = results.Known
		} else if r.baseline != nil {
			summary.Baseline = results.New
		}
		result.Findings = append(result.Findings, summary)
	}
	return result
}

func (r *run) finish() (err error) {
	for finding := range r.unsaved {
		err = cmp.Or(err, r.writeScript(finding))
	}
	r.outcome = newOutcome(r.record(), r.folder, r.terminal)
	return cmp.Or(err, r.outcome.write())
}
