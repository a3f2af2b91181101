/** The words in which briefs give orders, as pieces of regular expressions. */
export const anyOf = (words: string) => `(?:${words.trim().split(/\s+/).join("|").replaceAll("_", " ")})`;

/** What can be ordered. */
export const WORK = anyOf(`
  post article essay report story letter e-?mail memo note summary guide paper piece text document doc blog newsletter
  speech script poem review proposal announcement release description overview brief update op-ed tutorial copy draft
  notice ad joke message tweet novel book response reply answer version deck presentation pitch talk slide powerpoint`);
export const WORK_IN_CHINESE = anyOf(`
  文章 短文 作文 论文 散文 推文 博客 博文 报告 小说 故事 文案 邮件 [求推感道申]..?信 演?讲稿 新闻稿 文档 ppt 幻灯片 演示文稿 课件 簡報 简报 スライド`);

/** Verbs whose object is the work. */
export const MAKE = anyOf(`
  write draft compose make create generate produce prepare build design craft develop put give provide keep
  respond reply answer schreibe? verfasse erstelle antworte écri(?:s|vez) rédigez? escrib[ae] redacta scrivi escreva`);

/** Verbs whose object is the subject matter. */
export const TREAT = anyOf(`
  explain describe discuss review critique analy[sz]e compare evaluate assess argue introduce announce explore outline
  list tell cover present proofread read`);

export const ORDER = `(?:${MAKE}|${TREAT}|${anyOf(`
  summari[sz]e translate rewrite revise edit turn convert condense shorten cut trim reduce expand extend lengthen
  limit cap aim target stay stick go exceed use include add insert show cite end finish remove delete drop skip omit
  leave replace export deliver save send output return supply hand format ensure`)})`;

export const COUNT = String.raw`(?:\d(?:[\d,.]{0,8}\d)?k?\+?|${anyOf(`
  one two three four five six seven eight nine ten eleven twelve [a-z]{3,5}teen (?:twen|thir|for|fif|six|seven|eigh|nine)ty
  (?:a_)?(?:dozen|hundred|thousand)`)})`;
export const COUNT_IN_CHINESE = String.raw`[\d一二两三四五六七八九十百千万]`;
