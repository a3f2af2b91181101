import { f, modelOf, tableOf } from "./formulas.ts";

/** A: numbers, B: their partners, C: words, D: dates, E: all sorts with gaps, F: cash flows, G: sorted steps. */
const DATA = [
  [10, 2, "North", 45322, 1, -1000, 0],
  [20.5, 4, "south", 45351, "7", 300, 10],
  [-3, 5, "North", 45382, null, 400, 20],
  [40, 4, "East side", 45657, { type: "b", value: 1 }, 500, 50],
  [0, 9, "Nørd", 45716, "text", 200, 100],
  [7.25, 1, " two  gaps ", 46022, f('""'), -50, 1000],
];

/** Formulas apart by blank space, in which `·` is a space and `@` the sheet of data. */
const CASES = `
  1/3 -2^2 2^3^2 2^-1 1-(2-3) -(1+2) (1+2)% 5%*@A1 1e21+1 1.5E-7*2 0.1+0.2=0.3 0.1+0.2-0.3 (1=1)*3 (1&2)+1 --(1<2) 0.3-0.1-0.2=0
  @E3 @E3+1 @E3&"x" @E3="" @E3=0 @E6="" @E6=0 @E2+1 @E2=7 @E5*2 @E4+1 "a"="A" "a"<"B" "a">1 1/0 1/@E3 #REF!+1 nowhere+1 (-8)^0.5 1e308*10
  1/3&"" 0.1*3&"" @A2*1.1&"·kg" "FY"&2025 @E4&"" "say·""hi""" 1234567.891&"" CONCATENATE(0.1*3,"·",@C1) LEN(0.1*3) LEFT(2/3,20) +@C1
  ABS(@A3) ACOS(0.5) ASIN(0.5) ATAN(2) ATAN2(1,2) COS(1) COSH(1) SIN(1) SINH(1) TAN(1) TANH(1) DEGREES(1) RADIANS(90) PI() EXP(1)
  CEILING(2.5,1) CEILING(-2.5,2) CEILING(1.1*3,0.1) CEILING(0.07*100,1) CEILING(5,0) _xlfn.CEILING.MATH(-2.5) _xlfn.CEILING.MATH(24.3,5)
  FLOOR(2.5,1) FLOOR(-2.5,2) FLOOR(0.3,0.1) FLOOR(4.35*100,1) _xlfn.FLOOR.MATH(-2.5) COMBIN(10,3) EVEN(1.5) EVEN(-3) ODD(2) FACT(10)
  INT(-2.5) INT(4.35*100) INT(0.7/0.1) LN(2) LN(0) LOG(8,2) LOG(1000) LOG10(1000) MOD(-7,3) MOD(7,-3) MOD(5.5,2) MOD(1,0) MROUND(7.5,5) MROUND(1.3,0.2)
  POWER(1.05,10) QUOTIENT(-7,2) SIGN(-2) SIGN(0) SQRT(2) SQRT(-1) TRUNC(-2.78,1) TRUNC(4.35*100) TRUNC(4.35,2)
  ROUND(2.5,0) ROUND(-2.5,0) ROUND(1.005,2) ROUND(2.675,2) ROUND(1.255,2) ROUND(8.325,2) ROUND(1234.5,-2) ROUND(0.285,2) ROUND(1.15*100.3,2) ROUND(5.015*100,0)
  ROUNDUP(0.1*3,1) ROUNDUP(1.1,2) ROUNDUP(0.07,2) ROUNDUP(-1.21,1) ROUNDUP(1234,-2) ROUNDDOWN(4.35,2) ROUNDDOWN(0.29,2) ROUNDDOWN(-1.29,1) ROUNDDOWN(4.35*100,0)
  HYPERLINK("https://example.org") HYPERLINK("#Data!A1",@C1) HYPERLINK("#Data!A1",@A1)+1 HYPERLINK(1/0,"a")
  OFFSET(@A1,1,1) OFFSET(@B3,-@B1,-1)*2 SUM(OFFSET(@A1,0,0,@B2)) SUM(OFFSET(@A1:A2,@B1+1,1)) SUM(OFFSET(@A1,1,0,2,2)) OFFSET(@A1,-1,0) OFFSET(@A1,@E3,0) ROWS(OFFSET(@A1,0,0,3))
  {AVERAGE(IF(@C1:C6="North",@A1:A6,""))} {AVERAGE(IF(@A1:A6>99,@A1:A6))} {AVERAGE(@A1:A6*@B1:B6)} {AVERAGE(1/@A1:A6)} {COUNT(1/@A1:A6)} {COUNT(IF(@A1:B6>4,@A1:B6))}
  {MEDIAN(IF(@A1:A6>5,@A1:A6))} {MEDIAN(IF(@A1:A6>8,@A1:A6))} {MEDIAN(IF(@A1:A6>99,@A1:A6))} {MEDIAN(1/@A1:A6)} {MEDIAN(IF(@A1:B6>4,@A1:B6))}
  TRUE() FALSE() NOT(0) NA() AND(@A1:A2) AND(TRUE,0) AND(FALSE,1/0) OR(TRUE,1/0) OR(@E1:E5) _xlfn.XOR(1,1,1) N(@C1) N(@E4) T(@A1) T(@C1)
  ISBLANK(@E3) ISBLANK(@E6) ISERR(NA()) ISERROR(1/0) ISEVEN(3) ISODD(3) ISLOGICAL(@E4) ISNA(NA()) ISNONTEXT(@E3) ISNUMBER(@E2) ISTEXT(@E6)
  IF(@A1>5,"big") IF(@A1<5,"small") IF(@E3,1,2) IF(1,@E3,2) IF(1,,2) IF(@C1,1,2) IF(1,2,1/0) IFERROR(1/0,"none") IFERROR(@E3,1) _xlfn.IFNA(NA(),2) _xlfn.IFNA(1/0,2)
  _xlfn.IFS(@A1>50,1,@A1>5,2) _xlfn.IFS(0,1) _xlfn.SWITCH(@B1,1,"a",2,"b","c") _xlfn.SWITCH(9,1,"a") CHOOSE(2,"a","b") CHOOSE(2.9,"a","b") CHOOSE(3,1,2)
  SUM(CHOOSE(2,@A1:A6,@B1:B6)) SUM(IF(1,@A1:A6,@B1:B6)) SUM(@A1:A6) SUM(@E1:E3) SUM(@E5) SUM(@A:A) SUM(@1:1) SUM(1,TRUE) SUM(@A1:B6,5) SUM(One:Two!A1)
  SUM(@A1:INDEX(@A1:A6,3)) SUM(INDEX(@A1:B6,0,2)) SUM(INDEX(@A1:B6,2,0)) SUM({1,2;3,-4}) SUM(@A1:B3·@B2:B6) SUM(INDEX(@A1:A6,2):INDEX(@A1:A6,4))
  SUMSQ(@A1:A6) PRODUCT(@B1:B6) PRODUCT(@E3) AVERAGE(@A1:A6) AVERAGE(@E1:E3) AVERAGE(@C1:C3) AVERAGEA(@E1:E5) COUNT(@E1:E3) COUNT(@A:A) COUNTA(@E1:E6) COUNTA(@C:C)
  COUNTBLANK(@E1:E6) COUNTBLANK(@H1:H9) MAX(@A1:A6) MAX(@C1:C3) MAX(@A3,@E3) MAX(0,@A3) MIN(@A1,@E3) MIN(@A1:A6) MAXA(@E1:E5) MINA(@E1:E5) MEDIAN(@A1:A6) GEOMEAN(@B1:B6) HARMEAN(@B1:B6)
  AVEDEV(@A1:A6) DEVSQ(@A1:A6) STDEV(@A1:A6) _xlfn.STDEV.S(@A1:A6) _xlfn.STDEV.P(@A1:A6) STDEVP(@A1:A6) VAR(@A1:A6) _xlfn.VAR.S(@A1:A6) _xlfn.VAR.P(@A1:A6)
  VARP(@A1:A6) SKEW(@A1:A6) KURT(@A1:A6) GCD(12,18) LCM(4,6) LARGE(@A1:A6,2) SMALL(@A1:A6,2) SMALL(@A1:A6,9) RANK(@B2,@B1:B6) _xlfn.RANK.EQ(@B2,@B1:B6,1) _xlfn.RANK.AVG(@B2,@B1:B6)
  PERCENTILE(@A1:A6,0.3) _xlfn.PERCENTILE.INC(@A1:A6,0.9) _xlfn.PERCENTILE.EXC(@A1:A6,0.3) QUARTILE(@A1:A6,1) _xlfn.QUARTILE.INC(@A1:A6,3) _xlfn.QUARTILE.EXC(@A1:A6,1)
  CORREL(@A1:A6,@B1:B6) PEARSON(@A1:A6,@B1:B6) RSQ(@A1:A6,@B1:B6) SLOPE(@A1:A6,@B1:B6) INTERCEPT(@A1:A6,@B1:B6) _xlfn.COVARIANCE.P(@A1:A6,@B1:B6) _xlfn.COVARIANCE.S(@A1:A6,@B1:B6)
  FORECAST(3,@A1:A6,@B1:B6) _xlfn.FORECAST.LINEAR(3,@A1:A6,@B1:B6) STANDARDIZE(3,1,2) _xlfn.BINOM.DIST(3,10,0.4,TRUE) _xlfn.EXPON.DIST(1,2,TRUE) _xlfn.POISSON.DIST(2,3,FALSE)
  _xlfn.NORM.DIST(1,0,2,TRUE) _xlfn.NORM.INV(0.9,1,2) _xlfn.NORM.S.DIST(1,TRUE) _xlfn.NORM.S.INV(0.975)
  SUMPRODUCT(@A1:A6,@B1:B6) SUMPRODUCT(@A1:A6*@B1:B6) SUMPRODUCT((@C1:C6="north")*@A1:A6) SUMPRODUCT(--(@A1:A6>5),@B1:B6) SUMPRODUCT(@A1:A3,@E1:E3) SUMPRODUCT(@A1:A6,@B1:B5)
  SUMPRODUCT(ABS(@A1:A6)) SUMPRODUCT((YEAR(@D1:D6)=2024)*@A1:A6) SUMPRODUCT((MONTH(@D1:D6)=2)*@A1:A6) SUMPRODUCT(--ISNUMBER(@E1:E3)) SUMPRODUCT(--ISERROR(@E1:E3)) SUMPRODUCT(LEN(@C1:C6)) SUMPRODUCT(ROUND(@A1:A6,0))
  SUMPRODUCT(--(LEFT(@C1:C6,1)="N")) SUMPRODUCT(1/COUNTIF(@C1:C6,@C1:C6)) SUMPRODUCT(@F1:F6/(1+0.1)^@B1:B6) SUMPRODUCT(ROW(@A1:A6)) SUMPRODUCT(--(@E1:E6<>"")) SUMPRODUCT(--(@E1:E3=0))
  SUMPRODUCT(-@A1:A6) SUMPRODUCT(@A1:A2*@A1:B1) SUMPRODUCT(--(@C1:C6&@B1:B6="North2")) SUMPRODUCT(SUMIF(@C1:C6,{"North","south"},@A1:A6)) SUM(SUMIF(@C1:C6,{"North","south"},@A1:A6)) SUMPRODUCT(@A1:A6>5) SUMPRODUCT(@A1,@B1)
  SUMPRODUCT(--ISNUMBER(SEARCH("th",@C1:C6))) SUMPRODUCT(MAX(@A1:A6*@B1:B6)) SUMPRODUCT(--ISBLANK(@E1:E6)) SUMPRODUCT(--(MOD(@B1:B6,2)=0)) SUM(MMULT(@A1:B2,@A3:B4)) SUM(TRANSPOSE(@A1:A6))
  {SUM(IF(@A1:A6>5,@B1:B6))} {MAX(IF(@C1:C6="North",@A1:A6))} {MIN(IF(@C1:C6="south",@A1:A6,""))} {SUM(@A1:A6*@B1:B6)} {INDEX(@A1:A6,MATCH(1,(@C1:C6="North")*(@B1:B6=5),0))} {AVERAGE(IF(@A1:A6>5,@A1:A6))}
  {SUM(IFERROR(1/@A1:A6,0))} {MEDIAN(IF(@A1:A6>0,@A1:A6))} {COUNT(1/@A1:A6)} {AND(@A1:A6>-5)} {OR(@A1:A6>50)} {MATCH(TRUE,@A1:A6>15,0)} {SMALL(IF(@A1:A6>0,@A1:A6),1)} {PRODUCT(1+@B1:B6)} {STDEV(IF(@A1:A6>0,@A1:A6))}
  {_xlfn.TEXTJOIN("-",TRUE,IF(@A1:A6>9,@C1:C6,""))} {NPV(0.1,@F1:F6*2)} {COUNTA(@A1:A6*2)} {LARGE(@A1:A6*2,2)} MATCH(TRUE,INDEX(@A1:A6>15,0),0) LOOKUP(2,1/(@A1:A6>15),@B1:B6) AND({1,0}) MAX({1,5}) NPV(0.1,{1,2})
  SUMIF(@C1:C6,"north",@A1:A6) SUMIF(@A1:A6,">5") SUMIF(@A1:A6,">="&@A2) SUMIF(@C1:C6,"N*",@A1:A6) SUMIF(@C1:C6,"<>North",@A1:A6) SUMIF(@C:C,"s?uth",@A:A) SUMIF(@B1:B6,4,@A1) SUMIF(@B1:B6,"4",@A1:A6)
  SUMIFS(@A1:A6,@D1:D6,">="&DATE(2024,2,1),@D1:D6,"<"&@D5) SUMIFS(@A1:A6,@C1:C6,@C1,@B1:B6,">2") SUMIFS(@A:A,@C:C,"<>") SUMIF(@D1:D6,">2024-06-01",@A1:A6) SUMIF(@D1:D6,">6/1/2024",@A1:A6)
  COUNTIF(@C1:C6,"*th") COUNTIF(@E1:E6,"") COUNTIF(@E1:E5,"<>") COUNTIF(@E1:E6,"*") COUNTIF(@E1:E6,TRUE) COUNTIF(@A1:A6,"<>0") COUNTIF(@H1:H9,"<>0") COUNTIF(@A1:A6,"<0") COUNTIF(@C1:C6,">m") COUNTIF(@C1:C6,"=north") COUNTIF(@A1:A6,@E3) COUNTIF(@A1:A6,">50%")
  COUNTIFS(@A1:A6,">0",@B1:B6,4) AVERAGEIF(@A1:A6,">0") AVERAGEIF(@A1:A6,">99") AVERAGEIFS(@A1:A6,@B1:B6,4) _xlfn.MAXIFS(@A1:A6,@B1:B6,4) _xlfn.MAXIFS(@A1:A6,@B1:B6,5) _xlfn.MINIFS(@A1:A6,@B1:B6,99)
  VLOOKUP(25,@G1:G6,1) VLOOKUP(-1,@G1:G6,1,TRUE) VLOOKUP("SOUTH",@C1:D6,2,FALSE) VLOOKUP("Ea*",@C1:D6,2,0) VLOOKUP(4,@B:C,2,FALSE) VLOOKUP(99,@B1:C6,2,FALSE) VLOOKUP(4,@B1:C6,3,FALSE) VLOOKUP(5,@B1:E6,4,FALSE) VLOOKUP(4,@B1:C6,2,)
  VLOOKUP(25,@G:G,1,TRUE) VLOOKUP(25,@G1:G20,1,TRUE) VLOOKUP(2,{1,"a";2,"b"},2,FALSE) HLOOKUP(2,@A1:B6,3,FALSE) MATCH(20,@G1:G6) MATCH(25,@G1:G6,1) MATCH(9999,@G:G) MATCH("east*",@C1:C6,0) MATCH(7,@E1:E6,0) MATCH(4,{9,5,3},-1) MATCH(5,@B1:B6,) MATCH(@E3,@A1:A6,0)
  LOOKUP(25,@G1:G6,@C1:C6) LOOKUP(25,@G1:G6) LOOKUP(3,{1,2,5},{"a","b","c"}) LOOKUP(1E+99,@A:A) INDEX(@A1:B6,2,2) INDEX(@A1:D1,3) INDEX(@A1:A6,9) INDEX(@A:A,2) INDEX(@E1:E6,3) INDEX({1,2,3},2) INDEX(@A1:D1,,2) INDEX(@A1:A6,MATCH("south",@C1:C6,0))
  ROW() COLUMN() ROW(@B4) COLUMN(@C:C) ROWS(@A1:B6) COLUMNS(@A1:B6) ROWS(@A:A) ROW(@A2:A5) SUBTOTAL(9,@A1:A6) SUBTOTAL(101,@A1:A6) SUBTOTAL(3,@C1:C6) SUBTOTAL(9,Totals!A1:A6) SUBTOTAL(109,Totals!A1:A6) SUBTOTAL(109,Hidden!A1:A3) SUBTOTAL(9,Hidden!A1:A3)
  CHAR(65) CODE("a") _xlfn.CONCAT(@A1:B2,"x") _xlfn.TEXTJOIN(",·",TRUE,@C1:C2,@E3) _xlfn.TEXTJOIN("-",FALSE,@E1:E3) EXACT("a","A") FIND("r",@C5) FIND("x",@C1) SEARCH("R?H",@C1) SEARCH("t",@C4,3) LEFT(@C5,2) LEFT(@C1) RIGHT(@C5,3) RIGHT(@D1,2) MID(@C5,2,2) MID(@C1,9,2)
  LEN(@C6) LEN(@E3) LOWER(@C5) UPPER(@C5) PROPER("o'neil·von·x") REPLACE(@C1,2,2,"ö") REPT("ab",2.9) SUBSTITUTE("a-b-c","-","+") SUBSTITUTE("a-b-c","-","+",2) SUBSTITUTE("abc","","x") TRIM(@C6) VALUE("1,234.5") VALUE("12%") VALUE("x") VALUE("2024-02-29") "2024-02-29"+1 "12:30"+0 "$5"*2 "·5·"*2
  TEXT(1234.567,"#,##0.00") TEXT(0.256,"0.0%") TEXT(@D2,"yyyy-mm-dd") TEXT(@D2,"mmm·yy") TEXT(@D2,"dddd") TEXT(-5,"0;(0)") TEXT(7,"000") TEXT(2.5,"0") TEXT(1234567,"$#,##0,") TEXT(0.75,"h:mm") TEXT("a","0")
  DATE(2024,14,31) DATE(2024,3,0) DATE(2024,-1,1) DATE(2024.9,1.9,1.9) YEAR(@D2) MONTH(@D2) DAY(@D2) YEAR(@D2+0.9) YEAR("2024-02-29") EDATE(@D1,1) EDATE(@D2,-12) EOMONTH(@D1,1) EOMONTH(@D1,-2) _xlfn.DAYS(@D4,@D1) DAYS360(@D1,@D3) DAYS360(@D2,@D3) DAYS360(@D2,@D5,TRUE)
  DATEDIF(@D1,@D5,"m") DATEDIF(@D2,@D5,"y") DATEDIF(@D1,@D5,"d") DATEDIF(@D1,@D5,"ym") DATEDIF(@D5,@D1,"d") WEEKDAY(@D2) WEEKDAY(@D2,2) WEEKDAY(@D2,3) WEEKNUM(@D4) WEEKNUM(@D3,2) WEEKNUM(@D4,21) _xlfn.ISOWEEKNUM(@D4)
  YEARFRAC(@D1,@D5) YEARFRAC(@D2,@D3,0) YEARFRAC(@D1,@D5,1) YEARFRAC(@D1,@D4,1) YEARFRAC(@D1,@D5,2) YEARFRAC(@D1,@D5,3) YEARFRAC(@D1,@D5,4) TIME(13,30,15) TIME(25,0,0) HOUR(0.76) MINUTE(TIME(1,29,0)) MINUTE(45000.5+10/1440) SECOND(TIME(1,2,3))
  NETWORKDAYS(@D1,@D3) NETWORKDAYS(@D1,@D3,@D2:D3) NETWORKDAYS(@D3,@D1) NETWORKDAYS.INTL(@D1,@D3,7) WORKDAY(@D1,30,@D2) WORKDAY(@D3,-5) WORKDAY.INTL(@D1,10,"0000111")
  NPV(0.1,@F1:F6) NPV(0.1,@F2,@F3,100) NPV(0.1,@E1:E3) NPV(0,@F1:F6) IRR(@F1:F6) IRR(@F1:F3) IRR(@B1:B6) MIRR(@F1:F6,0.1,0.12) XNPV(0.1,@F1:F6,@D1:D6) XIRR(@F1:F6,@D1:D6)
  PMT(0.05/12,360,300000) PMT(0,10,1000) PMT(0.05,10,-1000,200,1) PMT(0.05,10,1000,,1) IPMT(0.05,2,10,1000) IPMT(0.05,1,10,1000,0,1) IPMT(0,2,10,1000) PPMT(0.05,2,10,1000) PPMT(0,2,10,1000) PV(0.05,10,-100) PV(0,10,-100) FV(0.05,10,-100,-1000,1) FV(0,10,-100) FV(0.05,10,,-100)
  NPER(0.05,-150,1000) NPER(0,-100,1000) RATE(10,-150,1000) RATE(5,0,-100,180) RATE(360,-1600,300000) CUMIPMT(0.005,360,300000,1,12,0) CUMPRINC(0.005,360,300000,13,24,0) ISPMT(0.05,1,10,1000) EFFECT(0.05,12) NOMINAL(0.05,12) _xlfn.RRI(5,100,180) _xlfn.PDURATION(0.05,100,180)
  SLN(1000,100,5) SYD(1000,100,5,2) DB(1000,100,5,2) DB(1000,100,5,6,7) DDB(1000,100,5,2) DDB(1000,100,5,5,1.5)
  {MAX(IF(@A1:A6<0,@A1:A6))} {MIN(IF(@A1:A6>5,@A1:A6))} {SUM(@A1:A6>5)} {SUM(IF(@A1:A6>5,@C1:C6,1))} {LARGE(IF(@A1:A6<0,@A1:A6),1)} {SUM(IF(@E1:E3="",1,0))} {SUM(IF(ISNUMBER(@E1:E3),1))} {SUM(IFERROR(@A1:A6/@G1:G6,1))}
  SUMPRODUCT((MOD(COLUMN(@A1:B1),2)=0)*@A1:B1) SUMPRODUCT((@A1:A6>5)*(@B1:B6<5),@F1:F6) SUMPRODUCT(@A1:A3*@E3) SUMPRODUCT((@C1:C6<>"North")*1) SUMPRODUCT(@A1:A6*@C1:C6) SUMPRODUCT(ROUND(@A1:A6*@B1:B6,0))
  VLOOKUP(25,@G1:H20,1) HLOOKUP(2,One!A1:Z1,1) MATCH(2.5,One!1:1) LOOKUP(25,@G:G,@C:C) VLOOKUP(@E3,@G1:G6,1) INT(-0.5) INT(0) INT(1E+15+0.5) INT("7.5") ROUND(@E3,2) ROUND(1234.567,1.9) ROUND(1E+300,2) ROUND(@C1,1) AND(@E3) AND(@C1,TRUE) OR(@A1>50,@B1=2) @E3-@E3 @A1-@C1 1E-10-2E-10 1+1E-12-1
  SUM(@E3,@E5) AVERAGE(@A1,@E3) COUNT(@A1,@E3,@E5) MAX(@A3,@E5) IF(@E6="",0,1) SUM(IF(1,@E5,0)) -@C1 -@E3 @A1:A6 @E3&@E3 ISBLANK(@E3&"") COUNTIF(@A1:A6,20.5) COUNTIF(@C1:C6,"nørd") MATCH("NØRD",@C1:C6,0) @C5="NØRD" 0^0 DATE(1900,3,1) YEAR(@E3) MONTH(@E3) EDATE(@E3,1)
  rate*2 SUM(amounts) doubled+1 SUM(Sales[Units]) SUM(Sales[[Units]:[Unit·price]]) ROWS(Sales[#All]) Sales[[#Totals],[Units]] COUNTA(Sales[#Headers]) SUM('It''s·2025'!A1:A2)
`;

export const FORMULA_CASES = CASES.trim()
  .split(/\s+/)
  .map((formula) => formula.replaceAll("·", " ").replaceAll("@", "Data!"));

export const NEWER_CASES = {
  '_xlfn.XLOOKUP("south",Data!C1:C6,Data!A1:A6)': 20.5,
  '_xlfn.XLOOKUP("west",Data!C:C,Data!A:A,"none")': "none",
  "_xlfn.XLOOKUP(25,Data!G1:G6,Data!B1:B6,,-1)": 5,
  "_xlfn.XLOOKUP(25,Data!G1:G20,Data!B1:B20,,1)": 4,
  '_xlfn.XLOOKUP("North",Data!C1:C6,Data!A1:A6,,0,-1)': -3,
  "_xlfn.XLOOKUP(2,One!A1:C1,Data!A2:C2)": 4,
  "_xlfn.XMATCH(5,Data!B1:B6)": 3,
  "_xlfn.LET(_xlpm.x,Data!A1*2,_xlpm.y,_xlpm.x+1,_xlpm.x*_xlpm.y)": 420,
  '_xlfn.TEXTAFTER(Data!C4," ")': "side",
  '_xlfn.TEXTBEFORE(Data!C4," ")': "East",
  "SUM(_xlfn._xlws.FILTER(Data!A1:A6,Data!B1:B6=4))": 60.5,
  "INDEX(_xlfn._xlws.SORT(Data!A1:A6,1,-1),2)": 20.5,
  "INDEX(_xlfn.SORTBY(Data!A1:A6,Data!B1:B6),1)": 7.25,
  "COUNTA(_xlfn.UNIQUE(Data!C1:C6))": 5,
  "SUM(_xlfn.SEQUENCE(4))": 10,
  "SUM(_xlfn.TAKE(Data!B1:B6,2),_xlfn.DROP(Data!B1:B6,5))": 7,
  "SUM(_xlfn.HSTACK(Data!A1,Data!B1),_xlfn.VSTACK(Data!B2,Data!B3))": 21,
  "SUM(_xlfn.CHOOSECOLS(Data!A1:B6,2),_xlfn.CHOOSEROWS(Data!A1:B6,1))": 37,
};

/** Case N is in cell A of row N + 1 of the sheet Cases, with no stored result. One in braces is an array formula. */
export function workbookOfCases(formulas = FORMULA_CASES) {
  const cases = formulas.map((formula, at) => [
    /^\{.*\)\}$/.test(formula)
      ? f(formula.slice(1, -1), undefined, { attributes: `t="array" ref="A${at + 1}"` })
      : f(formula),
  ]);
  const price = (row) => [row, 2.5, f("Sales[[#This Row],[Units]]*Sales[[#This Row],[Unit price]]")];
  return modelOf(
    {
      Cases: cases,
      Data: DATA,
      One: [
        [1, 2, 3],
        [f("years*2"), f("years*2"), f("ROUND(years/2,0)"), f("years")],
        [f("SUM(years)"), f("SUM(years*2)"), f("IF(years>2,years,0)")],
      ],
      Two: [[10]],
      "It's 2025": [[4], [5]],
      Totals: [[1], [2], [f("SUBTOTAL(9,A1:A2)")], [4], [f("SUBTOTAL(9,A4:A4)")], [f("SUM(A1:A2)")]],
      Hidden: { rows: [[1], [2], [4]], hiddenRows: [2] },
      Table: {
        rows: [["Units", "Unit price", "Amount"], price(3), price(4), [f("SUBTOTAL(109,Sales[Units])")]],
        related: [tableOf("Sales", "A1:C4", ["Units", "Unit price", "Amount"], 'totalsRowCount="1"')],
        after: '<tableParts count="1"><tablePart r:id="rId1"/></tableParts>',
      },
    },
    { names: { rate: "0.05", amounts: "Data!$A$1:$A$6", doubled: "SUM(amounts)*2", years: "One!$A$1:$C$1" } },
  );
}
