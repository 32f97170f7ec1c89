package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/configs/examples"
)

func initCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "init",
		Short: "Write a settings file, an example oracle and typings, overwriting nothing",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			out := command.OutOrStdout()
			for _, file := range starterFiles() {
				switch err := createNew(file.path, file.content); {
				case errors.Is(err, fs.ErrExist):
					fmt.Fprintf(out, "kept   %-21s it is there already\n", file.path)
				case err != nil:
					return err
				default:
					fmt.Fprintf(out, "wrote  %-21s %s\n", file.path, file.purpose)
				}
			}
			fmt.Fprintln(out, "\nNext: rummage run localhost:3000 --oracles oracles")
			return nil
		},
	}
}

type starterFile struct {
	path, purpose string
	content       []byte
}

func starterFiles() []starterFile {
	// A new rummage.yaml would take the place of the user's rummage.yml.
	settings := "rummage.yml"
	if _, err := os.Lstat(settings); err != nil {
		settings = configs.FileName
	}
	return []starterFile{
		{settings, "every setting, explained", configs.Starter()},
		{configs.SchemaFileName, "for an editor to check the settings", configs.Schema()},
		{filepath.Join("oracles", "example.js"), "three oracles to adapt", examples.Oracle},
		{filepath.Join("oracles", "rummage.d.ts"), "for an editor to complete oracles", examples.Typings},
	}
}

func createNew(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	return errors.Join(err, file.Close())
}
