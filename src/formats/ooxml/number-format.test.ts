import { expect, test } from "vitest";
import { formatted, numberFormat } from "./number-format.ts";

const ACCOUNTS = String.raw`_("$"* #,##0.00_);_("$"* \(#,##0.00\);_("$"* "-"??_);_(@_)`;

test.each([
  [1199.6, '"$"#,##0', "$1,200", "$1,199.60"],
  [1234.5, "#,##0.00\\ [$€-407]", "1,234.50 €", "1,234.50 €"],
  [0.12534, "0.0%", "12.5%", "12.534%"],
  [0.07, "0%", "7%", "7%"],
  [-1234.5, ACCOUNTS, "$(1,234.50)", "$(1,234.50)"],
  [0, ACCOUNTS, "$-", "$0"],
  [1234567, '0.0,,"M"', "1.2M", "1.234567M"],
  [4500, '[>=1000000]0.0,,"M";[>=1000]0,"K";0', "5K", "4.5K"],
  [-0.4, "0", "0", "-0.4"],
  [-54.8, '[>0]0;[=0]"–";(0)', "(55)", "(54.8)"],
  [-54, '[>0]0;[=0]"–";-0', "-54", "-54"],
  [-54, '[>0]0;[=0]"–";0', "-54", "-54"],
  [-12, "0;[Red]0", "12", "-12"],
  [1234567, "#,##0,", "1,235", "1,234.567 thousand"],
  [1.235, "0.00 €", "1.24 €", "1.2350 €"],
  [12345.5, "#\\ ##0", "12 346", "12 345.5"],
  [7, "000", "007", "007"],
  [5551234, "000-0000", "555-1234", "555-1234"],
  [1234567890123, "General", "1234567890123", "1234567890123"],
  [2.5, 'General" kg"', "2.5 kg", "2.5 kg"],
  [1.26, "# ?/?", "1 1/4", "1.26"],
  [12345, "0.00E+00", "1.23E+04", "12345"],
  [1, '"Yes";;"No"', "Yes", "Yes"],
  [12, "@", "12", "12"],
  [3, '0 "never closed', "3", "3"],
  [45658, "d/m/yy", "2025-01-01", "2025-01-01"],
  [45658.5, "m/d/yy h:mm", "2025-01-01 12:00:00", "2025-01-01 12:00:00"],
  [45658, '[$-411]ggge"年"m"月"d"日";@', "2025-01-01", "2025-01-01"],
  [45717, "mmm yyyy", "Mar 2025", "Mar 2025"],
  [0.5625, "h:mm AM/PM", "13:30", "13:30"],
  [1.5625, "[h]:mm", "37:30", "37:30"],
  [1.5625, "h:mm", "13:30", "37:30"],
  [1.5625, "[h]", "37", "37:30"],
  [1234567, '#,##0," T€"', "1,235 T€", "1,234.567 T€"],
  [-1.5, "[h]:mm", "-36:00", "-36:00"],
  [0.001, "mm:ss.0", "01:26.4", "01:26.4"],
])("%s under %s is shown as %s, and is exactly %s", (value, code, shown, exact) => {
  expect(numberFormat(code)(value)).toMatchObject({ shown, exact });
});

test("a format gives its unit, and a duration is stored in hours", () => {
  expect(numberFormat(ACCOUNTS)(-3)).toMatchObject({ stored: -3, unit: "$" });
  expect(numberFormat("[$CHF-807] 0")(3).unit).toBe("CHF");
  expect(numberFormat("0.0%")(0.125)).toMatchObject({ stored: 0.125, unit: "%", scale: 100 });
  expect(numberFormat('0\\.0000"万"')(12345678)).toMatchObject({ shown: "1234.5678万", scale: 1e-4 });
  expect(numberFormat("mm:ss")(1 / 96)).toMatchObject({ shown: "15:00", stored: 0.25 });
  expect(numberFormat("[h]:mm")(1.08333333333333)).toMatchObject({ stored: 26, unit: "h:mm" });
});

test("dates may count from 1904, and text may have a format too", () => {
  expect(formatted(44196, "yyyy-mm-dd", { date1904: true })).toBe("2025-01-01");
  expect(formatted("Quay", '"Shop "@')).toBe("Shop Quay");
  expect(formatted("Quay", "0.00")).toBe("Quay");
});
