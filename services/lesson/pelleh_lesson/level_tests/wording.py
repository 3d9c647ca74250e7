from pelleh_shared.refusal import Problem

NOT_STARTED = Problem("TEST_NOT_STARTED", 409, "این آزمون را هنوز شروع نکرده‌اید.")
TIME_IS_UP = Problem(
    "TEST_TIME_OVER", 409, "وقت این آزمون تمام شده است و نمره‌ای ثبت نشد. آزمون را دوباره شروع کنید تا پرسش تازه بگیرید."
)
