"""Runs a Python function bot, under CPython and Pyodide alike. running-bot.ts sends the requests."""

import ast
import builtins
import datetime
import functools
import hashlib
import inspect
import io
import json
import numbers
import os
import pickle
import random
import reprlib
import sys
import time
import traceback
import types

MODULE = "__bot__"
MOST_PRINTED = 2000

copies = {}
# What the request in hand has done that could go otherwise another time.
step = types.SimpleNamespace(relied_on=None, seeded=False)


def handle(text):
    request = json.loads(text)
    step.relied_on, step.seeded = None, False
    printed = Printed()
    streams = sys.stdin, sys.stdout, sys.stderr
    sys.stdin, sys.stdout, sys.stderr = io.StringIO(), printed, printed
    try:
        reply = {"load": load, "ask": ask, "snapshot": snapshot}[request["do"]](request)
    except BaseException as error:
        reply = {"error": describe(error, copies[request["copy"]].module.__file__)}
    finally:
        sys.stdin, sys.stdout, sys.stderr = streams
    return json.dumps({**reply, "printed": printed.text, "reliedOn": step.relied_on})


class Printed(io.TextIOBase):
    text = ""

    def write(self, text):
        self.text += text[: MOST_PRINTED - len(self.text)]
        return len(text)

    def reconfigure(self, **_):
        pass


def load(request):
    module = sys.modules[MODULE] = types.ModuleType(MODULE)
    module.__file__ = request["fileName"]
    copy = copies[request["copy"]] = types.SimpleNamespace(module=module, extra={})
    tree = ast.parse(request["source"], module.__file__)
    if request["reverseSets"]:
        module.__builtins__ = {**vars(builtins), "set": ReversedSet, "__set__": ReversedSet}
        tree = ast.fix_missing_locations(ReverseSetLiterals().visit(tree))
    known = set(sys.modules)
    try:
        exec(compile(tree, module.__file__, "exec"), vars(module))
    finally:
        # The student's other files are run afresh for each copy too.
        for name in set(sys.modules) - known:
            if is_beside_bot(sys.modules[name]):
                del sys.modules[name]
                copy.has_other_files = True
    if not callable(getattr(module, "choose", None)):
        return {"hasNoChoose": True}
    if list(inspect.signature(module.choose).parameters)[1:2] == ["rules"]:
        copy.extra = {"rules": types.SimpleNamespace(**request["rules"])}
    return {}


def is_beside_bot(module):
    path = getattr(module, "__file__", None)
    return path is not None and os.path.dirname(os.path.abspath(path)) == os.getcwd()


def ask(request):
    copy = copies[request["copy"]]
    value = copy.module.choose([tuple(move) for move in request["history"]], **copy.extra)
    if isinstance(value, (list, tuple)) and all(map(is_symbol, value)):
        value = "".join(map(str, value))
    if isinstance(value, str):
        return {"code": value[:100]}
    return {"returned": None if value is None else reprlib.repr(value)}


def is_symbol(item):
    return isinstance(item, (str, numbers.Integral)) and len(str(item)) == 1


def describe(error, file_name):
    if isinstance(error, SyntaxError) and error.filename == file_name:
        return {"kind": type(error).__name__, "message": error.msg, "line": error.lineno}
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == file_name]
    line = lines[-1] if lines else None
    return {"kind": type(error).__name__, "message": str(error)[:300], "line": line}


def snapshot(request):
    """A hash of all that the bot could remember between calls. It fails if some cannot be seen."""
    copy = copies[request["copy"]]
    if hasattr(copy, "has_other_files"):
        return {}
    digest = hashlib.sha256()
    state = {name: value for name, value in vars(copy.module).items() if name != "__builtins__"}
    StatePickler(types.SimpleNamespace(write=digest.update)).dump([state, copy.extra])
    return {"snapshot": digest.hexdigest()}


class StatePickler(pickle.Pickler):
    def reducer_override(self, value):
        is_own = getattr(value, "__module__", None) == MODULE
        if isinstance(value, types.FunctionType):
            cells = [cell.cell_contents for cell in value.__closure__ or ()]
            held = [value.__defaults__, value.__kwdefaults__, vars(value), cells]
            return list, (held if is_own or hasattr(value, "__wrapped__") else [],)
        if isinstance(value, types.ModuleType):
            return list, ([],)
        if is_own and callable(value):
            raise pickle.PicklingError("a class or a cache may hide state")
        return NotImplemented


class ReversedSet(set):
    """Shows up a bot that relies on a set's order, which only for numbers is the same everywhere."""

    __slots__ = ()

    def __iter__(self):
        items = list(set.__iter__(self))
        return iter(items) if items and isinstance(items[0], int) else reversed(items)

    def pop(self):
        for item in self:
            self.remove(item)
            return item
        return set.pop(self)


def staying_reversed(method):
    def call(*sets):
        result = method(*sets)
        return result if result is NotImplemented else ReversedSet(result)

    return call


for name in "copy union intersection difference __or__ __and__ __sub__ __xor__".split():
    setattr(ReversedSet, name, staying_reversed(getattr(set, name)))


class ReverseSetLiterals(ast.NodeTransformer):
    def visit_Set(self, node):
        call = ast.Call(ast.Name("__set__", ast.Load()), [self.generic_visit(node)], [])
        return ast.copy_location(call, node)

    visit_SetComp = visit_Set


def note(source):
    """Libraries read the clock and draw seeds as they are imported, which is not the bot's doing."""
    frame = sys._getframe()
    while frame and frame.f_globals.get("__name__") != MODULE:
        if frame.f_code.co_filename.startswith("<frozen importlib"):
            return
        frame = frame.f_back
    step.relied_on = source


def watch(owner, names, source, is_chance=lambda *args, **options: True):
    def watched(function):
        @functools.wraps(function)
        def call(*args, **options):
            if is_chance(*args, **options) and not step.relied_on:
                note(source)
            return function(*args, **options)

        return call

    for name in names:
        setattr(owner, name, watched(getattr(owner, name)))


def is_unseeded(a=None, version=2):
    step.seeded = a is not None
    return a is None


class WatchedDatetime(datetime.datetime):
    __slots__ = ()


datetime.datetime = WatchedDatetime
CLOCKS = ["time", "monotonic", "perf_counter", "process_time"]
DRAWS = [name for name in random.__all__ if name.islower() and "state" not in name and name != "seed"]
watch(time, CLOCKS + [clock + "_ns" for clock in CLOCKS], "clock")
watch(time, ["localtime", "gmtime", "ctime"], "clock", lambda *given: not given)
watch(datetime.datetime, ["now", "today", "utcnow"], "clock")
watch(os, ["urandom", "getpid"], "chance")
watch(random, ["_urandom"], "chance")
# Numbers drawn from a seed that was set in the same call are the same every time.
watch(random, DRAWS, "chance", lambda *args, **options: not step.seeded)
watch(random, ["seed"], "chance", is_unseeded)
watch(random.Random, ["seed"], "chance", lambda self, a=None, version=2: a is None)
