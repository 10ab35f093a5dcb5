// Package vm runs checked Java: it turns each method into register bytecode when it is first
// called, and interprets that in one flat loop with a call stack of its own, counting steps and memory.
//
// Classes and bytecode never change and are shared by all goroutines. Everything that does change
// (static fields, the heap, the meters) belongs to a Machine.
//
// A library method declared `native` is a Go function, found by name in a Natives table:
//
//	var Strings = vm.Natives{
//		"java.lang.String.repeat": func(m *vm.Machine, a []vm.Value) vm.Value {
//			text, count := a[0].R.Chars(), a[1].Int()
//			if count < 0 {
//				m.Throw("java.lang.IllegalArgumentException", "count is negative")
//			}
//			result := m.NewBlankString(len(text) * count) // charged before it is made
//			...
//			return vm.Ref(result)
//		},
//	}
package vm
