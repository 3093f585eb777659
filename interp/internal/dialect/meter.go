package dialect

import (
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"playlark/interp/internal/builtin"
)

// Starlark counts a step only at a call or a turn of a loop, however long the loop's
// body is, and however many items one operation goes through. A meter makes a script
// count those as [builtin.Env.Work]. That takes time, so it is done only where a script is
// likely to run away: in a while loop that asks nothing, and in the file's functions that it calls.
type meter struct {
	functions map[string]*syntax.DefStmt
	metered   []syntax.Node
	seen      map[syntax.Node]bool
}

// newMeter picks what to meter in a file that has not been rewritten yet.
func newMeter(f *syntax.File) *meter {
	m := &meter{functions: map[string]*syntax.DefStmt{}, seen: map[syntax.Node]bool{}}
	for _, stmt := range f.Stmts {
		if def, ok := stmt.(*syntax.DefStmt); ok {
			m.functions[def.Name.Name] = def
		}
	}
	syntax.Walk(f, func(n syntax.Node) bool {
		if loop, ok := n.(*syntax.WhileStmt); ok {
			m.metered = append(m.metered, m.reachedUnlessAsking(loop)...)
		}
		_, isExpr := n.(syntax.Expr)
		return !isExpr
	})
	return m
}

func (m *meter) reachedUnlessAsking(loop syntax.Node) []syntax.Node {
	reached, asks := []syntax.Node{loop}, false
	for i := 0; i < len(reached); i++ {
		syntax.Walk(reached[i], func(n syntax.Node) bool {
			if id, ok := n.(*syntax.Ident); ok {
				if def := m.functions[id.Name]; def == nil {
					asks = asks || id.Name == "ask" || strings.HasPrefix(id.Name, "ask_")
				} else if !slices.Contains(reached, syntax.Node(def)) {
					reached = append(reached, def)
				}
			}
			return true
		})
	}
	if asks {
		return nil
	}
	return reached
}

// These go through all of their receiver, or of their first argument.
var (
	scanningMethods   = []string{"index", "count", "remove", "copy", "sort", "reverse", "keys", "values", "items", "find", "split", "lower", "upper"}
	scanningFunctions = []string{"sorted", "reversed", "list", "tuple", "set", "dict", "enumerate", "min", "max", "sum", "copy", "shuffled"}
)

// install comes after the other rewriting, which must not see its helpers.
func (m *meter) install() {
	var changes []func()
	var blocks []*[]syntax.Stmt
	for _, root := range m.metered {
		syntax.Walk(root, func(n syntax.Node) bool {
			if n == nil || m.seen[n] {
				return false
			}
			m.seen[n] = true
			switch n := n.(type) {
			case *syntax.DefStmt:
				blocks = append(blocks, &n.Body)
			case *syntax.WhileStmt:
				blocks = append(blocks, &n.Body)
			case *syntax.ForStmt:
				blocks = append(blocks, &n.Body)
			case *syntax.IfStmt:
				blocks = append(blocks, &n.True, &n.False)
			default:
				if place := scannedBy(n); place != nil {
					_, operator := n.(*syntax.BinaryExpr)
					changes = append(changes, func() { *place = scanOf(*place, operator) })
				}
			}
			return true
		})
	}
	for _, block := range blocks {
		chargeFor(block)
	}
	for _, change := range changes {
		change()
	}
}

// scannedBy returns the operand whose every item an expression may go through, or nil.
func scannedBy(n syntax.Node) *syntax.Expr {
	switch e := n.(type) {
	case *syntax.BinaryExpr:
		if e.Op == syntax.IN || e.Op == syntax.NOT_IN {
			return &e.Y
		} else if e.Op == syntax.PLUS && isWritten(e.Y) {
			return &e.X
		}
	case *syntax.SliceExpr:
		if e.Hi == nil && (e.Lo == nil || isLiteral(e.Lo, syntax.INT)) {
			return &e.X
		}
	case *syntax.CallExpr:
		if method, ok := e.Fn.(*syntax.DotExpr); ok && slices.Contains(scanningMethods, method.Name.Name) {
			if added, ok := method.X.(*syntax.IndexExpr); ok && isName(added.X, helpMethods) {
				return &added.Y
			}
			return &method.X
		} else if isName(e.Fn, scanningFunctions...) && len(e.Args) > 0 {
			name, _ := keyword(e.Args[0])
			if _, spread := e.Args[0].(*syntax.UnaryExpr); !spread && name == nil {
				return &e.Args[0]
			}
		}
	}
	return nil
}

func isWritten(e syntax.Expr) bool {
	switch unparen(e).(type) {
	case *syntax.ListExpr, *syntax.TupleExpr:
		return true
	}
	return isLiteral(e, syntax.STRING)
}

// scanOf returns e, counted. It must add no branch, as Starlark takes any jump backwards for a step.
func scanOf(e syntax.Expr, byOperator bool) syntax.Expr {
	pos, helper := syntax.Start(e), helpScan
	if byOperator {
		helper = helpScanSequence
	}
	if _, made := e.(*syntax.Comprehension); made || isWritten(e) {
		return e
	}
	return call(helper, pos, e)
}

// longBlock is the size, in nodes, up to which a step stands for a block well enough.
const longBlock = 60

// chargeFor makes a long block count its own statements, less the blocks within them.
func chargeFor(block *[]syntax.Stmt) {
	size := 0
	count := func(n syntax.Node) bool {
		if n != nil {
			size++
		}
		return true
	}
	for _, stmt := range *block {
		switch stmt := stmt.(type) {
		case *syntax.IfStmt:
			syntax.Walk(stmt.Cond, count)
		case *syntax.AssignStmt, *syntax.ExprStmt, *syntax.ReturnStmt:
			syntax.Walk(stmt, count)
		}
	}
	if size > longBlock {
		pos, first := syntax.Start((*block)[0]), 0
		if isDocstring((*block)[0]) {
			first = 1
		}
		*block = slices.Insert(*block, first, syntax.Stmt(&syntax.ExprStmt{X: call(helpSpend, pos, intAt(pos, int64(size)))}))
	}
}

// stepsPerCall is what Starlark adds for a call. The meter's own calls give it back.
const stepsPerCall = 10

func spend(thread *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
	work, err := starlark.AsInt32(args[0])
	thread.Steps -= stepsPerCall
	builtin.EnvOf(thread).Spend(work)
	return starlark.None, err
}

const fewItems = 16

func spendOnItems(thread *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
	thread.Steps -= stepsPerCall
	if n := starlark.Len(args[0]); n > fewItems {
		builtin.EnvOf(thread).Spend(workOf(args[0].Type(), n))
	}
	return args[0], nil
}

// spendOnSequence is for operators, which look in a dict, a set or a range without going through it.
func spendOnSequence(thread *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
	if sequenceLength(args[0]) > 0 {
		return spendOnItems(thread, args)
	}
	thread.Steps -= stepsPerCall
	return args[0], nil
}

// workOf is the work of going through a value. Text is handled many characters at a time.
func workOf(kind string, length int) int {
	if kind == "string" {
		return length / 32
	}
	return length
}
