package cabinet

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// explainMistakes makes every mistake on the command line one plain line and a
// failure. It must follow the adding of the commands.
func explainMistakes(root *cobra.Command) {
	root.SetFlagErrorFunc(explainFlag)

	// Left alone, cobra's own two commands succeed whatever follows them.
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Args = helpTopic
		case "completion":
			cmd.Args, cmd.RunE = onlyCommands, func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
		}
	}
	explainInput(root)
}

func helpTopic(help *cobra.Command, args []string) error {
	topic, rest, err := help.Root().Find(args)
	if err != nil || !topic.HasSubCommands() {
		return err
	}
	return onlyCommands(topic, rest)
}

// explainInput covers the numbers and arguments of a command and of those below it.
func explainInput(cmd *cobra.Command) {
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if strings.Contains(flag.Value.Type(), "int") {
			flag.Value = decimal{flag.Value}
		}
	})
	if check := cmd.Args; check != nil {
		cmd.Args = func(cmd *cobra.Command, args []string) error {
			err := check(cmd, args)
			if err != nil && strings.Contains(err.Error(), "arg(s)") { // cobra's own count
				return fmt.Errorf("write it as \"%s %s\"", cmd.Parent().CommandPath(), cmd.Use)
			}
			return err
		}
	}
	for _, sub := range cmd.Commands() {
		explainInput(sub)
	}
}

// decimal is a number flag for which 010 is ten, and not octal.
type decimal struct{ pflag.Value }

var leadingZeros = regexp.MustCompile(`^([+-]?)0+(\d)`)

func (d decimal) Set(text string) error {
	return d.Value.Set(leadingZeros.ReplaceAllString(text, "$1$2"))
}

// validValues says what each type of flag takes.
var validValues = map[string]string{
	"int":         "a whole number",
	"uint64":      "a whole number, 0 or more",
	"float64":     "a number",
	"bool":        "true or false",
	"duration":    "a time such as 90s or 10m",
	"stringSlice": "names with commas between them",
}

func explainFlag(cmd *cobra.Command, err error) error {
	invalid, ok := errors.AsType[*pflag.InvalidValueError](err)
	if !ok {
		return fmt.Errorf("%w (see \"%s --help\")", err, cmd.CommandPath())
	}
	flag, value := invalid.GetFlag(), invalid.GetValue()
	if errors.Is(err, strconv.ErrRange) {
		return fmt.Errorf("--%s can't be %.40s: it has too many digits", flag.Name, value)
	}
	return fmt.Errorf("--%s can't be %.40q; use %s", flag.Name, value, validValues[flag.Value.Type()])
}
