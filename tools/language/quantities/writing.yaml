# The steps that a value is written in, smallest first: [size in base units, English, Chinese].
s:
  - [0.001, "{n} ms", "{n} 毫秒"]
  - [1, "{n} s", "{n} 秒"]
  - [60, "{n} min", "{n} 分钟"]
  - [3600, "{n} h", "{n} 小时"]
  - [86400, "{n} days", "{n} 天"]
  - [31536000, "{n} years", "{n} 年"]
byte:
  - [1, "{n} bytes", "{n} 字节"]
  - [1.0e+3, "{n} KB", "{n} KB"]
  - [1.0e+6, "{n} MB", "{n} MB"]
  - [1.0e+9, "{n} GB", "{n} GB"]
  - [1.0e+12, "{n} TB", "{n} TB"]
  - [1.0e+15, "{n} PB", "{n} PB"]
byte/s:
  - [1, "{n} bytes/s", "{n} 字节/秒"]
  - [1.0e+3, "{n} KB/s", "{n} KB/s"]
  - [1.0e+6, "{n} MB/s", "{n} MB/s"]
  - [1.0e+9, "{n} GB/s", "{n} GB/s"]
1/s:
  - [1.1574074074074073e-5, "{n} per day", "{n} 次/天"]
  - [2.777777777777778e-4, "{n} per hour", "{n} 次/小时"]
  - [0.016666666666666666, "{n} per minute", "{n} 次/分钟"]
  - [1, "{n}/s", "{n} 次/秒"]
ratio:
  - [0.01, "{n}%", "{n}%"]
count:
  - [1, "{n}", "{n}"]
