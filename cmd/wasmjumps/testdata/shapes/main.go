// Command shapes prints the results of every kind of control flow that the rewriting has to keep.
package main

import (
	"fmt"
	"reflect"
	"runtime"
	"slices"
)

// twoWaysIn is a loop with no single head, which resumes in both of its halves.
func twoWaysIn(n int) (sum int) {
	if n%2 == 0 {
		goto second
	}
first:
	sum += n
	runtime.Gosched()
second:
	sum *= 3
	runtime.Gosched()
	if n--; n > 0 {
		goto first
	}
	return sum
}

func nested(step func(int) int) (sum int) {
rows:
	for i := range 9 {
		for j := range 9 {
			for k := range j {
				if sum += step(k); sum%7 == 0 {
					continue rows
				} else if i*j > 50 {
					break rows
				}
			}
			sum ^= j
		}
	}
	return sum
}

func deep(n int) int {
	var ballast [40]int
	if ballast[n%40] = n; n == 0 {
		runtime.GC()
		return 0
	}
	return deep(n-1) + slices.Max(ballast[:])
}

func recovered(pointers []*int) (said string) {
	defer func() { said += fmt.Sprint(recover()) }()
	for i := 0; ; i++ {
		said += fmt.Sprint(*pointers[i])
	}
}

func deferredInLoop() (said string) {
	for i := range 3 {
		defer func() { said += fmt.Sprint(i, recover()) }()
	}
	panic("on purpose")
}

// table has enough cases for a jump table, with gaps, and one that resumes.
func table(program []byte) (x int) {
	for _, op := range program {
		switch op {
		case 0:
			x++
		case 1, 200:
			x *= 3
		case 2:
			x -= 5
			fallthrough
		case 3:
			x ^= 0x55
		case 4:
			runtime.Gosched()
		case 5:
			x += 11
		case 6:
			x >>= 1
		case 7:
			x = -x
		case 9:
			x |= 8
		case 10, 12, 14:
			x *= int(op)
		case 127:
			x += 127
		case 128:
			x -= 128
		case 254:
			x *= 5
		default:
			x = x%100003 + int(op)
		}
	}
	return x
}

func main() {
	fmt.Println(twoWaysIn(7), twoWaysIn(8), deep(2000))

	numbers := make(chan int)
	go func() {
		for n := 1; ; n++ {
			numbers <- n
		}
	}()
	fmt.Println(nested(func(k int) int { return k * <-numbers }))

	fmt.Println(recovered([]*int{new(1), nil}), recovered([]*int{new(2)}), deferredInLoop())

	var program []byte
	for op := range 256 {
		program = append(program, byte(op))
		fmt.Print(table(program), " ")
	}
	fmt.Println(reflect.ValueOf(twoWaysIn).Call([]reflect.Value{reflect.ValueOf(5)})[0])

	_, _, line, _ := runtime.Caller(0)
	fmt.Println(line)
}
