package java

import (
	"maps"
	"reflect"
	"testing"

	"botarena/bots/java/internal/ir"
	"botarena/bots/java/internal/lang"
	sources "botarena/bots/java/internal/library"
	"botarena/bots/java/internal/natives"
	"botarena/bots/java/internal/vm"
)

// A library method is compiled only when it is first called, which must not be in a match that it then spoils.
func TestEveryLibraryMethodLinks(t *testing.T) {
	unused := lang.All()
	maps.Copy(unused, natives.All())
	for _, method := range libraryMethods() {
		if err := library().Prepare(method); err != nil {
			t.Errorf("%v: %v", method, err)
		}
		for _, key := range vm.NativeKeys(method) {
			delete(unused, key)
		}
	}
	for key := range unused {
		t.Errorf("the native %s is the body of no method", key)
	}
}

// libraryMethods follows the top-level classes' code to the nested and anonymous classes and lambdas that it uses.
func libraryMethods() (methods []*ir.Method) {
	seen := map[*ir.Class]bool{nil: true}
	var visit func(*ir.Class)
	visit = func(class *ir.Class) {
		if seen[class] || class.Members == nil {
			return
		}
		seen[class] = true
		own := class.Methods()
		if class.Init != nil {
			own = append(own, class.Init)
		}
		methods = append(methods, own...)
		for _, method := range own {
			body, _ := method.Body() // Prepare reports the error.
			classesIn(reflect.ValueOf(body), visit)
		}
	}
	for _, name := range sources.Packages() {
		for _, class := range sources.InPackage(name) {
			visit(libraryClass(class.QualifiedName()))
		}
	}
	return methods
}

func classesIn(node reflect.Value, visit func(*ir.Class)) {
	switch node.Kind() {
	case reflect.Slice:
		for i := range node.Len() {
			classesIn(node.Index(i), visit)
		}
	case reflect.Struct:
		for i := range node.NumField() {
			classesIn(node.Field(i), visit)
		}
	case reflect.Pointer, reflect.Interface:
		switch named := node.Interface().(type) {
		case *ir.Class:
			visit(named)
		case *ir.Method:
			visit(named.Class)
		case *ir.Field, *ir.Break:
		default:
			classesIn(node.Elem(), visit)
		}
	}
}
