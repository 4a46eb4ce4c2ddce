"""Changes a program in one small mechanical way, and runs it with a limit on its steps."""

import ast
import io
import sys
import warnings
from contextlib import redirect_stdout
from functools import cache, lru_cache
from random import Random
from unittest.mock import patch

from tests import solutions
from turnabout.contest.runs import CRASH, TIME, Outcome

# A right program needs under a third of this for any input of a pack.
MOST_STEPS = 200_000
_OPERATORS = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.FloorDiv: [ast.Mod],
    ast.Mod: [ast.FloorDiv],
    ast.BitOr: [ast.BitXor, ast.BitAnd],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Lt: [ast.LtE, ast.Gt, ast.NotEq],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt, ast.NotEq],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq, ast.LtE, ast.GtE],
    ast.NotEq: [ast.Eq, ast.Lt, ast.Gt],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
}
_CALLS = {"popleft": "pop", "append": "appendleft", "min": "max", "max": "min", "sorted": "list"}


def _with(node, **fields):
    return type(node)(**dict(ast.iter_fields(node)) | fields)


def _swaps(items):
    for at in range(len(items) - 1):
        yield items[:at] + items[at : at + 2][::-1] + items[at + 2 :]


def _replacements(node, rng, names):
    match node:
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value)):
            yield from map(ast.Constant, (value - 1, value + 1))
        case ast.Constant(str(text)) if 0 < len(text) < 6:
            yield from map(ast.Constant, (text[1:], text[:-1], *_swaps(text)))
        case ast.Name(name) if name in _CALLS:
            yield _with(node, id=_CALLS[name])
        case ast.Name(name, ast.Load()) if name in names[node.lineno]:
            yield _with(node, id=rng.choice(sorted(names[node.lineno] - {name}) or [name]))
        case ast.Attribute(_, name) if name in _CALLS:
            yield _with(node, attr=_CALLS[name])
        case ast.UnaryOp(_, operand):
            yield operand
        case ast.Compare(_, operators):
            for at, old in enumerate(operators):
                for new in _OPERATORS[type(old)]:
                    yield _with(node, ops=[*operators[:at], new(), *operators[at + 1 :]])
        case ast.BoolOp(_, values):
            yield from (
                _with(node, values=values[:at] + values[at + 1 :]) for at in range(len(values))
            )
        case ast.Tuple(items) | ast.List(items):
            yield from (_with(node, elts=swapped) for swapped in _swaps(items))
        case ast.Dict(_, values):
            yield from (_with(node, values=swapped) for swapped in _swaps(values))
        case ast.Call(_, arguments):
            yield from (_with(node, args=swapped) for swapped in _swaps(arguments))
        case ast.If() | ast.IfExp():
            yield from (_with(node, test=ast.Constant(always)) for always in (False, True))
        case ast.Continue():
            yield ast.Break()
        case ast.AugAssign(target, _, value):
            yield ast.Assign([target], value, lineno=node.lineno)
    if isinstance(node, ast.BinOp | ast.BoolOp | ast.AugAssign):
        yield from (_with(node, op=new()) for new in _OPERATORS.get(type(node.op), []))
    if isinstance(node, ast.Expr | ast.Assign | ast.AugAssign | ast.Continue):
        yield ast.Pass()


def _variables_near(tree):
    """By line. A slip of the pen gives a name from close by."""
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    variables = {node.id for node in names if isinstance(node.ctx, ast.Store)}
    variables |= {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
    return {
        line: {node.id for node in names if abs(node.lineno - line) <= 1} & variables
        for line in {node.lineno for node in names}
    }


def mutants_of(source, seed=1):
    """Each distinct mutant's source, with what was changed."""
    tree, rng = ast.parse(source), Random(seed)
    names, found = _variables_near(tree), {}
    for parent in list(ast.walk(tree)):
        for field, value in ast.iter_fields(parent):
            holder = value if isinstance(value, list) else vars(parent)
            for key in range(len(value)) if holder is value else [field]:
                old = holder[key]
                for new in list(_replacements(old, rng, names)):
                    before, after = (ast.unparse(one).split("\n")[0] for one in (old, new))
                    holder[key] = new
                    found.setdefault(ast.unparse(tree), f"line {old.lineno}: {before} -> {after}")
                    holder[key] = old
    found.pop(ast.unparse(tree), None)
    return found


@cache
def mutants(kind):
    """A label and a source for each mutant of each right solution."""
    return [
        (f"{style}, {change}", mutant)
        for style, source in solutions.RIGHT[kind].items()
        for mutant, change in mutants_of(source).items()
    ]


class _Counting(ast.NodeTransformer):
    """Counts each round of a loop, and each copy of a list, which could double without end."""

    def visit_For(self, node):
        self.generic_visit(node).body.insert(0, ast.parse("_step()").body[0])
        return node

    visit_While = visit_For  # noqa: N815

    def visit_Starred(self, node):
        self.generic_visit(node)
        if not isinstance(getattr(node, "ctx", None), ast.Store):
            node.value = self._copied(node.value)
        return node

    visit_AugAssign = visit_Starred  # noqa: N815

    def visit_Call(self, node):
        if getattr(self.generic_visit(node).func, "attr", "") in ("extend", "join"):
            node.args = [self._copied(argument) for argument in node.args]
        return node

    def _copied(self, value):
        return ast.Call(ast.Name("_copy", ast.Load()), [value], [])


class _OutOfSteps(BaseException):
    pass


@lru_cache(maxsize=4)
def _compiled(source):
    tree = ast.fix_missing_locations(_Counting().visit(ast.parse(source)))
    with warnings.catch_warnings(action="ignore", category=SyntaxWarning):
        return compile(tree, "mutant.py", "exec")


def outcome(source, text, most_steps=MOST_STEPS):
    """A hang is detected by counting steps, so the result is the same on any machine."""
    left, given, output = most_steps, io.StringIO(text), io.StringIO()

    def step(count=1):
        nonlocal left
        if (left := left - count) < 0:
            raise _OutOfSteps

    def copy(value):
        if isinstance(value, list | str):
            step(len(value) // 16)
        return value

    try:
        with patch.object(sys, "stdin", given), redirect_stdout(output):
            exec(_compiled(source), {"__name__": "__main__", "_step": step, "_copy": copy})
    except _OutOfSteps:
        return Outcome(TIME)
    except Exception as error:
        return Outcome(CRASH, repr(error))
    return Outcome(output=output.getvalue())


def run(source, cases):
    """For a `StressTest`."""
    yield None
    return [outcome(source, cases[0].text)]


def fails(source, pairs):
    """Whether it fails any of these inputs. Empty lines at the end are accepted."""
    results = ((outcome(source, text), answer) for text, answer in pairs)
    return any(one.fault or one.output.rstrip("\n") != right[:-1] for one, right in results)
