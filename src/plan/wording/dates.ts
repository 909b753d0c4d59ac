// How plans spell dates.

export const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");

export const YEAR_FIRST = /(?<!\d)(\d{4})\s*[-/.年년]\s*(\d{1,2})\s*[-/.月월]\s*(\d{1,2})(?!\d)|^(\d{4})(\d\d)(\d\d)\b/;
export const YEAR_LAST = /(?<!\d)(\d{1,2})([-/.])\s?(\d{1,2})\2\s?(\d{4})(?!\d)/;
export const DAY_THEN_NAME = /(?<!\d)(\d{1,2})(?:st|nd|rd|th|\.)?[\s-]*(?:of\s+)?([a-z]{3})[a-z]*[.,\s-]+(\d{4})/i;
export const NAME_THEN_DAY = /\b([a-z]{3})[a-z]*\.?[\s-]+(\d{1,2})(?:st|nd|rd|th)?[,\s-]+(\d{4})/i;
