# For each dimension: its base unit, and how many of it each written unit stands for. Names are folded.
# A month is 30 days and a year 365. Bytes count in thousands unless written KiB, MiB and so on.
- dimension: time
  base: s
  names:
    ns|nanosecond|nanoseconds|纳秒: 1.0e-9
    μs|microsecond|microseconds|微秒: 1.0e-6
    ms|msec|msecs|millis|millisecond|milliseconds|毫秒: 0.001
    s|sec|secs|second|seconds|秒|秒钟: 1
    min|mins|minute|minutes|分钟: 60
    刻钟: 900
    h|hr|hrs|hour|hours|小时|个小时|钟头|个钟头: 3600
    d|day|days|calendar day|calendar days|天|日|自然日|个自然日: 86400
    business day|business days|working day|working days|workday|workdays|工作日|个工作日: 86400
    week|weeks|wk|wks|周|星期|个星期|礼拜|个礼拜: 604800
    month|months|个月|月|个自然月: 2592000
    quarter|quarters|季度|个季度: 7776000
    year|years|yr|yrs|年: 31536000
    周岁|岁: 31536000
- dimension: rate
  base: 1/s
  names:
    qps|tps|rps|eps|iops|1/s: 1
    qpm|tpm|rpm: 0.016666666666666666
- dimension: ratio
  base: ratio
  names:
    "%|percent|per cent|pct|个百分点": 0.01
    ‰: 0.001
    ‱: 0.0001
    ppm: 1.0e-6
    ratio: 1
- dimension: bytes
  base: byte
  names:
    bit|bits|比特: 0.125
    kbit: 125
    mbit: 125000
    gbit: 125000000
    b|byte|bytes|字节|个字节: 1
    kb|kilobyte|kilobytes: 1.0e+3
    mb|megabyte|megabytes|兆|兆字节: 1.0e+6
    gb|g|个g|gigabyte|gigabytes: 1.0e+9
    tb|t|个t|terabyte|terabytes: 1.0e+12
    pb|petabyte|petabytes: 1.0e+15
    kib: 1024
    mib: 1048576
    gib: 1073741824
    tib: 1099511627776
- dimension: data_rate
  base: byte/s
  names: {bps: 0.125, kbps: 125, mbps: 125000, gbps: 125000000}
- dimension: frequency
  base: Hz
  names: {hz|hertz|赫兹|fps|帧: 1, khz: 1.0e+3, mhz: 1.0e+6, ghz: 1.0e+9}
- dimension: length
  base: m
  names:
    mm|millimetre|millimetres|millimeter|millimeters|毫米: 0.001
    cm|centimetre|centimetres|centimeter|centimeters|厘米|公分: 0.01
    m|metre|metres|meter|meters|米: 1
    km|kilometre|kilometres|kilometer|kilometers|公里|千米: 1000
    inch|inches|英寸: 0.0254
    ft|foot|feet|英尺: 0.3048
    yard|yards: 0.9144
    mile|miles|英里: 1609.344
    nautical mile|nautical miles|海里: 1852
- dimension: speed
  base: m/s
  names: {kph|kmh: 0.2777777777777778, mph: 0.44704, knot|knots: 0.5144444444444445}
- dimension: mass
  base: kg
  names:
    mg|毫克: 1.0e-6
    gram|grams|克: 0.001
    kg|kgs|kilogram|kilograms|公斤|千克: 1
    斤: 0.5
    lb|lbs|pound|pounds|磅: 0.45359237
    oz|ounce|ounces: 0.028349523125
    ton|tons|tonne|tonnes|吨: 1000
- dimension: liquid
  base: L
  names: {ml|毫升: 0.001, litre|litres|liter|liters|公升: 1}
- dimension: temperature
  base: °C
  names: {℃|°c|° c|celsius|degree celsius|degrees celsius|degrees c|degrees centigrade|摄氏度: 1}
- dimension: temperature
  base: °C
  offset: -32
  names: {℉|°f|° f|fahrenheit|degree fahrenheit|degrees fahrenheit|degrees f|华氏度: 0.5555555555555556}
- dimension: angle
  base: °
  names: {°|degree|degrees|度: 1}
- dimension: voltage
  base: V
  names: {mv: 0.001, v|volt|volts|伏: 1, kv: 1000}
- dimension: power
  base: W
  names: {watt|watts|瓦: 1, kw|kilowatt|kilowatts|千瓦: 1000}
- dimension: sound
  base: dB
  names: {db|decibel|decibels|分贝: 1}
- dimension: pixels
  base: px
  names: {px|pixel|pixels|像素: 1}
- dimension: factor
  base: x
  names: {x|×|fold|倍: 1}
- dimension: money
  base: CNY
  names: {¥|元|块钱|元人民币|人民币|rmb|cny|yuan: 1, 分钱: 0.01}
- dimension: money
  base: USD
  names: {$|usd|dollar|dollars|美元|美金: 1, cent|cents|美分: 0.01}
- dimension: money
  base: EUR
  names: {€|eur|euro|euros|欧元: 1}
- dimension: money
  base: GBP
  names: {£|gbp|英镑: 1}
