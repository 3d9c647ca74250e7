from pelleh_shared.refusal import Problem

# One answer for a used, expired, foreign or unknown card, so that it tells nothing about any of them.
CARD_NOT_VALID = Problem("APPROVAL_NOT_FOUND", 404, "این کارت معتبر نیست. اگر هنوز لازم است، دوباره درخواست بدهید.")
