// {"code": "cpu-limit"}
for (;;);
