// {"code": "python", "line": 2}
def double(n):
    return {'value': 2 * n}
