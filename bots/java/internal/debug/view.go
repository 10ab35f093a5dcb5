package debug

import (
	"strings"

	"botarena/bots/java/internal/ir"
	"botarena/bots/java/internal/vm"
)

// View is what the bot is doing at a moment.
type View struct {
	At Moment `json:"at"`
	// Since is the stop that changes are marked against.
	Since int64 `json:"since"`
	Turn  int   `json:"turn"`
	// Called is what the game called, such as "fireRocket()".
	Called string `json:"called"`
	// Stops is the last moment of the call: its end.
	Stops int64 `json:"stops"`
	// Steps have been taken so far, of the call's AllSteps.
	Steps    int64       `json:"steps"`
	AllSteps int64       `json:"allSteps"`
	Lines    []LineSteps `json:"lines"`

	// Stack has the innermost frame first, and is empty at the end of a call.
	Stack     []StackFrame `json:"stack"`
	Frame     int          `json:"frame"`
	Variables []Variable   `json:"variables"`
	Pointed   []Variable   `json:"pointed,omitempty"`
	// Fault is why a call that has ended did not return.
	Fault string `json:"fault,omitempty"`
	// Note says where an action has led, if that needs saying.
	Note string `json:"note,omitempty"`
}

// StackFrame is a method that has not returned.
type StackFrame struct {
	Name string `json:"name"`
	Line int    `json:"line"`
}

func (s *Session) view(at Moment, since int64, request Request) *View {
	profile, call := s.profileOf(at.Call), s.calls[at.Call]
	view := &View{
		At: at, Since: since, Turn: call.turn, Called: calledName(call.method), Stops: profile.stops,
		AllSteps: profile.steps, Lines: profile.lines, Stack: []StackFrame{}, Variables: []Variable{},
	}
	s.seek(at)
	s.keep()
	view.Steps = s.machine.Steps() - profile.first
	for i, frame := range s.machine.Activations() {
		line := frame.Line()
		if i == 0 {
			line = frame.Statement().Line
		}
		view.Stack = append(view.Stack, StackFrame{methodName(frame.Method()), line})
	}
	if _, fault := s.machine.Outcome(); s.machine.Ended() && fault != nil {
		view.Fault = s.program.Describe(s.machine, fault)
	}
	view.Frame = max(0, min(request.Frame, len(view.Stack)-1))
	shown := s.variables(view.Frame, request.Open)
	view.Pointed = shown.point(request.Point)
	// Reading runs library code, which must leave no trace in the bot's objects.
	s.current = -1
	if since >= 0 && since != at.Stop {
		s.seek(Moment{at.Call, since})
		s.keep()
		shown.markChanges(s.variablesLike(shown, request.Open))
		s.current = -1
	}
	for _, r := range shown.rows {
		view.Variables = append(view.Variables, r.Variable)
	}
	return view
}

// calledName takes a call with no name to be the one that makes the bot.
func calledName(method *ir.Method) string {
	if method.Name == "" {
		return "the constructor"
	}
	return method.Name + "()"
}

func methodName(method *ir.Method) string {
	class := method.Class.SimpleName
	if class == "" {
		class = "(anonymous)"
	}
	switch name := method.Name; {
	case name == "<init>" || name == "<fields>":
		return "new " + class + "()"
	case name == "<clinit>":
		return "static fields of " + class
	case strings.HasPrefix(name, "lambda$"):
		return "lambda in " + class
	case method.Class.Outer == nil && !method.Flags.Has(ir.Static) && method.Class.Super.Name != "java.lang.Object":
		return name + "()"
	}
	return class + "." + method.Name + "()"
}

// frameOf is a frame by its place in the stack, or the zero value at the end of a call.
func frameOf(m *vm.Machine, index int) vm.Activation {
	frames := m.Activations()
	if len(frames) == 0 {
		return vm.Activation{}
	}
	return frames[max(0, min(index, len(frames)-1))]
}
