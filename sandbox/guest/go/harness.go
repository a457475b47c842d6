// Package hotseat calls a solution. Requests come on descriptor 3 and answers go to 4.
package hotseat

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"reflect"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
	"syscall"
	"unsafe"
)

const mostNodes = 500_000

// A call is given its arguments first, so that reading them is not timed.
type preparation func(args, calls []any) (call func() []reflect.Value)

// Serve answers with what a function returns or, unless mutated is negative, with that argument.
func Serve(function any, mutated int) {
	target := reflect.ValueOf(function)
	serve(false, func(args, _ []any) func() []reflect.Value {
		values := arguments(target.Type(), args, 0)
		return func() []reflect.Value {
			result := first(target.Call(values))
			if mutated >= 0 {
				result = values[mutated]
			}
			return []reflect.Value{result}
		}
	})
}

// ServeClass answers with one result for each call of a method.
func ServeClass(constructor any, methods map[string]any) {
	maker := reflect.ValueOf(constructor)
	serve(true, func(args, calls []any) func() []reflect.Value {
		values := arguments(maker.Type(), args, 0)
		targets, given := make([]reflect.Value, len(calls)), make([][]reflect.Value, len(calls))
		for index, call := range calls {
			targets[index] = reflect.ValueOf(methods[call.([]any)[0].(string)])
			given[index] = arguments(targets[index].Type(), call.([]any), 1)
		}
		return func() (results []reflect.Value) {
			made := first(maker.Call(values))
			if made.Kind() != reflect.Pointer {
				pointer := reflect.New(made.Type())
				pointer.Elem().Set(made)
				made = pointer
			}
			for index, target := range targets {
				given[index][0] = made
				results = append(results, first(target.Call(given[index])))
			}
			return results
		}
	})
}

func serve(isClass bool, prepare preparation) {
	runtime.LockOSThread()
	debug.SetMaxStack(100 << 20)
	debug.SetMemoryLimit(200 << 20)
	requests, answers := bufio.NewReader(os.NewFile(3, "requests")), os.NewFile(4, "answers")
	for {
		line, err := requests.ReadBytes('\n')
		if err != nil {
			return
		}
		answers.WriteString(answer(line, isClass, prepare) + "\n")
	}
}

func answer(line []byte, isClass bool, prepare preparation) (reply string) {
	defer func() {
		if problem := recover(); problem != nil {
			reply = `{"error":` + quote(fmt.Sprint("panic: ", problem, theirLine())) + "}"
		}
	}()
	var request []any
	decoder := json.NewDecoder(bytes.NewReader(line))
	decoder.UseNumber()
	if err := decoder.Decode(&request); err != nil {
		panic(err)
	}
	call := prepare(request[1].([]any), request[2].([]any))
	started := cpuNanoseconds()
	results := call()
	if request[0].(bool) {
		return fmt.Sprintf(`{"ns":%d}`, cpuNanoseconds()-started)
	}
	if isClass {
		return `{"value":` + encodeAll(results) + "}"
	}
	return `{"value":` + encode(results[0]) + "}"
}

func theirLine() string {
	for depth := 0; depth < 50; depth++ {
		if _, file, line, _ := runtime.Caller(depth); strings.HasSuffix(file, "solution.go") {
			return fmt.Sprintf(" (line %d)", line)
		}
	}
	return ""
}

func cpuNanoseconds() int64 {
	const threadClock = 3
	var now syscall.Timespec
	syscall.RawSyscall(syscall.SYS_CLOCK_GETTIME, threadClock, uintptr(unsafe.Pointer(&now)), 0)
	return now.Nano()
}

func first(results []reflect.Value) (result reflect.Value) {
	if len(results) > 0 {
		result = results[0]
	}
	return result
}

func arguments(function reflect.Type, given []any, from int) []reflect.Value {
	values := make([]reflect.Value, len(given))
	for index := from; index < len(given); index++ {
		values[index] = decode(given[index], function.In(index))
	}
	return values
}

// fields finds a node's value and its links, even where they are not exported.
func fields(node reflect.Value) (content reflect.Value, links []reflect.Value) {
	for index := range node.Elem().NumField() {
		field := node.Elem().Field(index)
		field = reflect.NewAt(field.Type(), field.Addr().UnsafePointer()).Elem()
		if field.Type() == node.Type() {
			links = append(links, field)
		} else if !content.IsValid() {
			content = field
		}
	}
	return content, links
}

func decode(given any, kind reflect.Type) reflect.Value {
	value := reflect.New(kind).Elem()
	items, isList := given.([]any)
	text, isText := given.(string)
	switch {
	case given == nil:
	case isText && (kind.Kind() == reflect.Uint8 || kind.Kind() == reflect.Int32):
		value.Set(reflect.ValueOf([]rune(text)[0]).Convert(kind))
	case value.CanInt() || value.CanUint():
		number, err := strconv.ParseInt(fmt.Sprint(given), 10, 64)
		if err != nil || (value.CanInt() && value.OverflowInt(number)) {
			panic(fmt.Sprint(given, " does not fit in the ", kind, " that you declared"))
		}
		value.Set(reflect.ValueOf(number).Convert(kind))
	case value.CanFloat():
		number, _ := given.(json.Number).Float64()
		value.SetFloat(number)
	case kind.Kind() == reflect.Map:
		value.Set(reflect.MakeMap(kind))
		for key, item := range given.(map[string]any) {
			value.SetMapIndex(decode(key, kind.Key()), decode(item, kind.Elem()))
		}
	case isList && kind.Kind() == reflect.Pointer && kind.Elem().Kind() == reflect.Struct:
		// A linked list is a tree in level order whose nodes have one child.
		openLinks := []reflect.Value{value}
		for index, item := range items {
			if item != nil {
				openLinks[index].Set(reflect.New(kind.Elem()))
				content, links := fields(openLinks[index])
				content.Set(decode(item, content.Type()))
				openLinks = append(openLinks, links...)
			}
		}
	case kind.Kind() == reflect.Pointer:
		value.Set(decode(given, kind.Elem()).Addr())
	case isList:
		if kind.Kind() == reflect.Slice {
			value.Set(reflect.MakeSlice(kind, len(items), len(items)))
		}
		for index, item := range items {
			value.Index(index).Set(decode(item, kind.Elem()))
		}
	default:
		value.Set(reflect.ValueOf(given).Convert(kind))
	}
	return value
}

func quote(text string) string {
	quoted, _ := json.Marshal(text)
	return string(quoted)
}

func encodeAll(values []reflect.Value) string {
	parts := make([]string, len(values))
	for index, value := range values {
		parts[index] = encode(value)
	}
	return "[" + strings.Join(parts, ",") + "]"
}

func encode(value reflect.Value) string {
	var items []reflect.Value
	switch value.Kind() {
	case reflect.Invalid:
		return "null"
	case reflect.String:
		return quote(value.String())
	case reflect.Uint8:
		return quote(string(rune(value.Uint())))
	case reflect.Float32, reflect.Float64:
		if math.IsInf(value.Float(), 0) {
			return strings.TrimPrefix(fmt.Sprint(value), "+") + "inity"
		}
		return fmt.Sprint(value)
	case reflect.Map:
		var parts []string
		for entry := value.MapRange(); entry.Next(); {
			parts = append(parts, `"`+strings.TrimSuffix(strings.TrimPrefix(encode(entry.Key()), `"`), `"`)+`":`+encode(entry.Value()))
		}
		return "{" + strings.Join(parts, ",") + "}"
	case reflect.Slice, reflect.Array:
		for index := range value.Len() {
			items = append(items, value.Index(index))
		}
	case reflect.Pointer, reflect.Interface:
		if value.Kind() == reflect.Interface || value.Elem().Kind() != reflect.Struct {
			return encode(value.Elem())
		}
		items = append(items, value)
		for index := 0; index < len(items); index++ {
			if index > mostNodes {
				panic("the nodes that came back form a cycle")
			}
			if !items[index].IsNil() {
				content, links := fields(items[index])
				items[index] = content
				items = append(items, links...)
			}
		}
	case reflect.Struct:
		return quote(fmt.Sprint(value))
	default:
		return fmt.Sprint(value)
	}
	return encodeAll(items)
}
