"""The far end of `Shell`: runs one snippet for each line read, and answers with one line of JSON."""

import ast
import json
import sys
import traceback

import django
from django.apps import apps
from django.db import connections


def evaluate(code, namespace):
    tree = ast.parse(code)
    last = tree.body.pop() if isinstance(tree.body[-1], ast.Expr) else None
    exec(compile(tree, "<snippet>", "exec"), namespace)
    return eval(compile(ast.Expression(last.value), "<snippet>", "eval"), namespace) if last else None


def main():
    answers, sys.stdout = sys.stdout, sys.stderr
    django.setup()
    namespace = {model.__name__: model for model in apps.get_models()}
    for line in sys.stdin:
        code, variables = json.loads(line)
        namespace.update(variables)
        try:
            answer = json.dumps({"value": evaluate(code, namespace)}, default=str)
        except Exception:
            answer = json.dumps({"error": traceback.format_exc()})
        connections.close_all()
        print(answer, file=answers, flush=True)


if __name__ == "__main__":
    main()
