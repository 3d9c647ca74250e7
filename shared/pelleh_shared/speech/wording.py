from pelleh_shared.refusal import Problem

NO_SPEECH = Problem("SPEECH_UNAVAILABLE", 409, "بخش گفتار روی این سامانه نصب نیست.")
BUSY = Problem("OVERLOADED", 503, "بخش گفتار اکنون شلوغ است. چند ثانیهٔ دیگر تلاش کنید.")
NOTHING_TO_SAY = Problem("INVALID_INPUT", 422, "این متن واژهٔ انگلیسی ندارد که خوانده شود.")
UNREADABLE = Problem("INVALID_AUDIO", 422, "این صدا خوانده نشد. فایل WAV، FLAC، OGG یا MP3 بفرستید.")
TOO_LONG = Problem("TOO_LARGE", 413, "صدا نباید بیش از ۲۰ ثانیه یا ۴ مگابایت باشد.")
SILENT = Problem("INVALID_AUDIO", 422, "صدایی ضبط نشد. میکروفون را نگاه کنید و دوباره بخوانید.")
