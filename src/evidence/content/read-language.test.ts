import { expect, test } from "vitest";
import { judgeLanguage } from "./read-language.ts";

const GERMAN = [
  "Wir empfehlen, den zweiten Standort im Frühjahr zu eröffnen, weil die Nachfrage stark gewachsen ist.",
  "Die Miete ist niedrig, und die Werkstatt lässt sich mit dem Bus gut erreichen.",
];
const ENGLISH = [
  "We recommend opening the second site in spring, because demand has grown strongly.",
  "The rent is low, and the workshop is easy to reach by bus from the centre of town.",
];
const REFERENCES = [
  "Smith, J. (2021). The effects of remote work on the productivity of small teams. Journal of Labor Economics.",
  "Brown, Alice. Why people repair things, and when they would rather throw them away. Oxford, 2019.",
  "Miller, K., & Jones, P. (2020). What we have learned from ten years of community workshops. Urban Studies.",
];
const SIMPLIFIED = ["政府今天通过了一项新的环境保护法，将于明年生效。这项法律对企业的要求更严格。"];
const TRADITIONAL = ["政府今天通過了一項新的環境保護法，將於明年生效。這項法律對企業的要求更嚴格。"];
const JAPANESE = ["政府は本日、新しい環境保護法を可決しました。この法律は来年から施行されます。"];
const DANISH = ["Regeringen har i dag vedtaget en ny lov om beskyttelse af miljøet, som træder i kraft næste år."];
const SERBIAN = ["Vlada je danas usvojila novi zakon o zaštiti životne sredine koji stupa na snagu sledeće godine."];

test.each([
  ["German", "de-AT", GERMAN],
  [
    "German with English quotations",
    "de",
    [...GERMAN, ...[...ENGLISH, ...ENGLISH].map((text) => `Sie sagte: „${text}“`)],
  ],
  ["German with a list of references", "de", [...GERMAN, ...REFERENCES]],
  [
    "German with names",
    "de",
    [...GERMAN, "Kubernetes Docker Terraform Grafana Prometheus Jenkins", "John Smith, Maria Garcia, Li Wei"],
  ],
  ["the German half of a bilingual text", "de", [GERMAN[0], ENGLISH[0], GERMAN[1], ENGLISH[1]]],
  ["the English half of a bilingual text", "en", [...SIMPLIFIED, ...ENGLISH]],
  ["the Chinese half of a bilingual text", "zh", [...SIMPLIFIED, ...ENGLISH]],
  ["a poem of three lines", "de", ["Der Wind trägt das Laub", "Ein Vogel singt im Nebel", "Der Tag wird kürzer"]],
  ["a haiku", "ja", ["古池や", "蛙飛び込む", "水の音"]],
  ["Danish", "da", DANISH],
  ["Bokmål", "nb", ["Regjeringen vedtok i dag en ny lov om vern av miljøet, som ikke trer i kraft før neste år."]],
  ["Nynorsk", "nn", ["Regjeringa vedtok i dag ei ny lov om vern av miljøet, som ikkje tek til å gjelde før neste år."]],
  ["Serbian in Latin letters", "sr", SERBIAN],
  [
    "Serbian in Cyrillic",
    "sr",
    ["Влада је данас усвојила нови закон о заштити животне средине који ступа на снагу следеће године."],
  ],
  ["Bosnian", "bs", SERBIAN],
  ["Indonesian", "id", ["Pemerintah hari ini mengesahkan undang-undang baru tentang perlindungan lingkungan."]],
  ["Simplified Chinese", "zh-Hans", SIMPLIFIED],
  ["Traditional Chinese", "zh-TW", TRADITIONAL],
  ["Traditional Chinese, where either will do,", "zh", TRADITIONAL],
  [
    "Chinese with English terms",
    "zh",
    ["我们用 Kubernetes 和 Docker 部署所有的 microservices，并且用 Prometheus 监控系统的 latency。"],
  ],
  ["Japanese", "ja", JAPANESE],
])("%s passes as %s", async (_, tag, prose) => {
  expect(await judgeLanguage(tag, prose)).toMatchObject({ is: "wanted" });
});

test.each([
  ["English", "de", ENGLISH],
  ["English", "de", ["Ein zweiter Standort lohnt sich für uns", ...ENGLISH, ...ENGLISH]],
  ["English", "de", ENGLISH.map((text) => `"${text}"`)],
  ["English", "zh-Hans", ENGLISH],
  [
    "Spanish",
    "pt",
    ["Recomendamos abrir el segundo local en primavera, porque la demanda ha crecido mucho y el alquiler es bajo."],
  ],
  ["Japanese", "zh", JAPANESE],
  ["Chinese", "ja", SIMPLIFIED],
  ["Traditional Chinese", "zh-Hans", TRADITIONAL],
  ["Simplified Chinese", "zh-Hant", SIMPLIFIED],
])("%s does not pass as %s", async (language, tag, prose) => {
  expect(await judgeLanguage(tag, prose)).toMatchObject({ is: "other", language });
});

test.each([
  ["a language that the detector lacks", "af", ["Die regering het vandag 'n nuwe wet oor die omgewing aanvaar."]],
  ["a script that it lacks", "hi-Latn", ["Sarkar ne aaj paryavaran ki suraksha ke liye naya kanoon banaya hai."]],
  ["a close neighbour", "nb", DANISH],
  ["two words", "de", ["Happy birthday"]],
  ["a list of names", "de", ["Anna Schmidt, Peter Müller, John Smith, Maria Garcia, Li Wei, Giovanni Rossi"]],
  ["no words", "de", ["12 + 30 = 42"]],
])("%s is neither passed nor failed", async (_, tag, prose) => {
  expect(await judgeLanguage(tag, prose)).toMatchObject({ is: "unknown" });
});
