package lang

import (
	"botarena/bots/java/internal/ir"
	"botarena/bots/java/internal/vm"
)

var (
	cloneable     = vm.Named("java.lang.Cloneable")
	traceElement  = vm.Named("java.lang.StackTraceElement")
	traceElements = vm.Named("java.lang.StackTraceElement[]")
)

var objects = vm.Natives{
	"java.lang.Object.getClass":    func(_ *machine, a []value) value { return mirror(a[0].R.Class) },
	"java.lang.Object.hashCode":    identityHash,
	"java.lang.System.shallowCopy": func(m *machine, a []value) value { return vm.Ref(m.Copy(a[0].R)) },
	"java.lang.Object.clone": func(m *machine, a []value) value {
		if class := a[0].R.Class; !class.Is(cloneable.Get(m)) {
			m.Throw("java.lang.CloneNotSupportedException", class.Name)
		}
		return vm.Ref(m.Copy(a[0].R))
	},

	"java.lang.Class.getName":          func(m *machine, a []value) value { return vm.Ref(m.NewString(classOf(a[0]).Name)) },
	"java.lang.Class.getSimpleName":    func(m *machine, a []value) value { return vm.Ref(m.NewString(classOf(a[0]).SimpleName)) },
	"java.lang.Class.isInstance":       func(_ *machine, a []value) value { return vm.Bool(a[1].R != nil && a[1].R.Class.Is(classOf(a[0]))) },
	"java.lang.Class.isAssignableFrom": func(_ *machine, a []value) value { return vm.Bool(classOf(a[1]).Is(classOf(a[0]))) },
	"java.lang.Class.isInterface":      func(_ *machine, a []value) value { return vm.Bool(classOf(a[0]).Flags.Has(ir.Interface)) },
	"java.lang.Class.isPrimitive":      func(_ *machine, a []value) value { return vm.Bool(classOf(a[0]).Kind != ir.Ref) },
	"java.lang.Class.isAnonymousClass": func(_ *machine, a []value) value { return vm.Bool(classOf(a[0]).SimpleName == "") },
	"java.lang.Class.getComponentType": func(_ *machine, a []value) value { return mirror(classOf(a[0]).Element) },
	"java.lang.Class.getSuperclass": func(m *machine, a []value) value {
		switch class := classOf(a[0]); {
		case class.Element != nil:
			return mirror(vm.ObjectClass.Get(m))
		case class.Flags.Has(ir.Interface):
			return mirror(nil)
		default:
			return mirror(class.Parent)
		}
	},

	"java.lang.Throwable.fillInStackTrace": func(m *machine, a []value) value {
		m.FillInTrace(a[0].R)
		return a[0]
	},
	"java.lang.Throwable.getStackTrace": stackTrace,
}

func classOf(mirror value) *vm.Class { return mirror.R.Payload().(*vm.Class) }

func mirror(class *vm.Class) value {
	if class == nil {
		return vm.Ref(nil)
	}
	return vm.Ref(class.Mirror())
}

func identityHash(m *machine, a []value) value {
	if a[0].R == nil {
		return vm.Int(0)
	}
	return vm.Int(int(m.IdentityHash(a[0].R)))
}

func stackTrace(m *machine, a []value) value {
	_, _, trace := a[0].R.Exception()
	array := m.NewArray(traceElements.Get(m), len(trace))
	a[0].R = array // so that what is made so far is weighed
	for i, frame := range trace {
		element := m.New(traceElement.Get(m))
		for field, text := range []string{frame.Method().Class.Name, frame.Method().Name, m.File()} {
			element.SetRef(field, m.NewString(text))
		}
		element.SetPrim(0, vm.Int(frame.Line()))
		array.Refs()[i] = element
	}
	return vm.Ref(array)
}
