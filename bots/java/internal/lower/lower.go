// Package lower turns checked Java into ir: it erases generics, makes every
// conversion explicit, and rewrites lambdas, inner classes, for-each loops,
// string switches and the rest of the sugar. A method is lowered when it is first run.
package lower

import (
	"fmt"
	"sync"

	"botarena/bots/java/internal/ir"
	"botarena/bots/java/internal/stack"
	"botarena/bots/java/internal/typed"
	"botarena/bots/java/internal/types"
)

// Unit holds the lowered classes of the library, or of one student's file.
type Unit struct {
	library *Unit // itself, for the library
	find    func(binaryName string) *types.Class
	classes map[*types.Class]*class

	// lock guards the checker and every Unit, since both fill in their answers on demand.
	// What is handed out takes it; the caller of a Unit's own methods must hold it.
	lock sync.Locker

	checked []*typed.Class // of a student's file
	marking *marking       // nil unless it is being debugged
}

// NewLibrary returns the unit of the classes that find knows.
func NewLibrary(find func(binaryName string) *types.Class, lock sync.Locker) *Unit {
	u := &Unit{find: find, lock: lock, classes: map[*types.Class]*class{}}
	u.library = u
	return u
}

// Class returns the library's class with a binary name, or nil.
func (u *Unit) Class(binaryName string) *ir.Class {
	if source := u.find(binaryName); source != nil {
		return u.class(source).Class
	}
	return nil
}

// Program lowers a student's file, which must have no mistakes.
func (u *Unit) Program(pkg string, classes []*typed.Class) *ir.Program {
	own := &Unit{library: u, find: u.find, lock: u.lock, classes: map[*types.Class]*class{}, checked: classes}
	program := &ir.Program{Package: pkg}
	var add func([]*typed.Class)
	add = func(classes []*typed.Class) {
		for _, checked := range classes {
			program.Classes = append(program.Classes, own.class(checked.Class).Class)
			add(checked.Members)
		}
	}
	add(classes)
	return program
}

// erasure returns the class that a type is at run time.
func (u *Unit) erasure(t types.Type) *ir.Class {
	stack.Use(1)
	switch t := types.Erase(t).(type) {
	case *types.Named:
		return u.class(t.Class).Class
	case *types.Array:
		return u.erasure(t.Elem).Array()
	}
	if t == types.Null {
		return u.Class("java.lang.Object")
	}
	return ir.Primitive(types.KindOf(t))
}

func (u *Unit) lang(simpleName string) *types.Class { return u.find("java.lang." + simpleName) }

// libraryMethod finds a method that lowered code relies on.
func (u *Unit) libraryMethod(class *types.Class, selector string) *ir.Method {
	m := u.class(class).bySelector(selector)
	if m == nil {
		panic(fmt.Sprintf("the library has no %s.%s", class.Binary, selector))
	}
	return m
}

// deferred makes a Method's Lower.
func (u *Unit) deferred(lower func() *ir.Body) func() (*ir.Body, error) {
	return func() (body *ir.Body, err error) {
		u.lock.Lock()
		defer u.lock.Unlock()
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("%v", cause)
			}
		}()
		return lower(), nil
	}
}

// must stops the lowering of a library method whose code does not check.
func must[T any](checked T, err error) T {
	if err != nil {
		panic(err)
	}
	return checked
}
