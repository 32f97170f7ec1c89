package main

import (
	"errors"
	"time"

	"github.com/spf13/cobra"

	"github.com/rummage-gui/rummage/internal/results"
	"github.com/rummage-gui/rummage/internal/terminal"
)

func mergeCommand() *cobra.Command {
	var out string
	command := &cobra.Command{
		Use:   "merge DIR...",
		Short: "Make one result, model and report from several runs",
		Long: "Merge keeps each finding of several runs once, with its best script. A DIR is a run's folder, or one that holds some.\n\n" +
			"Exit codes: 0 clean, 1 a fault, 2 nothing to merge, or as many runs of one app as of another,\n" +
			"3 a run is missing, damaged, ended early or of another app; the rest are merged all the same.",
		Example: "  rummage merge shard-1 shard-2 --out merged\n  rummage merge shards --out merged",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, folders []string) error {
			merge, err := results.ReadMerge(folders)
			if err != nil {
				return err
			}
			folder, err := results.Create(out, time.Now())
			if err != nil {
				return err
			}
			run, err := merge.WriteScripts(folder)
			if err != nil {
				return notWritten(err)
			}
			o := newOutcome(run, folder, terminal.New(command.OutOrStdout()))
			if err = o.write(); err != nil {
				err = notWritten(err)
			} else if run.HasLosses() {
				err = exit(exitCannotTest, errors.New("the merged result lacks some runs' work, so a part of the app may be untested"))
			}
			return o.tell(command.OutOrStdout(), err)
		},
	}
	command.Flags().StringVar(&out, "out", "", "The folder for the merged results, in place of a new one under rummage-out/")
	return command
}
