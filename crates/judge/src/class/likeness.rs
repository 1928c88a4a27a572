//! Whether the name of a file or a folder is like a person's, a group's, or a piece of work's.

use itertools::Itertools;

use crate::problems::FileNames;

/// The surnames of nearly all Chinese people.
const SURNAMES: &str = "王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘于蒋蔡余杜叶程\
    苏魏吕丁任沈姚卢姜崔钟谭陆汪范金石廖贾夏韦付傅方白邹孟熊秦邱江尹薛闫阎段雷侯龙史陶黎贺顾毛郝龚邵万钱严覃武戴莫\
    孔向汤常温康施文牛樊葛邢安齐易乔伍庞颜倪庄聂章鲁岳翟殷詹申欧耿关兰焦俞左柳甘祝包宁尚符舒阮柯纪梅童凌毕单季裴霍\
    涂苗谷盛曲翁冉骆蓝游辛靳柴蒙鲍华喻祁蒲房滕屈饶牟艾尤穆农卓古吉缪简车项连芦麦褚娄窦戚岑景党宫费卜冷晏席卫米柏宗\
    瞿桂佟臧闵苟邬卞姬仇栾隋商刁沙荣巫寇桑郎甄丛仲虞敖巩佘池查麻苑迟邝萧赖洪";
const DOUBLE_SURNAMES: [&str; 12] = [
    "欧阳", "司马", "上官", "诸葛", "东方", "皇甫", "尉迟", "公孙", "慕容", "司徒", "令狐", "夏侯",
];

// What students call their work, and what teachers call the folders around it.
pattern!(CHINESE_WORK = r"(?:第\d+|第?[一二三四五六七八九十]+)[次题周章版]|(?:作业|实验|练习|习题|题[目面]?|方法|解法|版本|程序)"
    r"[一二三四五六七八九十]?|报告|说明|学生|名单|成绩|要求|源?代码|源文件|源程序|未命名|无标题|新建|文件夹?|文本|文档"
    r"|项目|工程|测试|调试|最终|最新|终版|修改|改正|订正|重交|补交|迟交|晚交|其他|提交|答案|副本|备份|草稿|暴力|优化|正解|高精度|下载|附件"
    r"|上机|课后|编程|语言|我的|[新旧终]?版|^[新旧改]$");
const LATIN_WORK: &str = "ac alt and ans answer app assignment attempt backup bak bf bin brute bug build \
    cmake code console copy correct cpp data debug demo download draft edit email emailed late misc other others edited example ex exercise \
    fast file files final first fix fixed force func function functions good grades hello helper homework \
    hw include index input java lab last latest lib main makefile mine my naive new notes of ok old one \
    output part practice problem prog program proj project py python question readme real release report \
    resubmission resubmit rev revised right sample scratch second slow sol solution solve source sources \
    src statement std sub submission submissions submit task temp test the third three tmp try two \
    untitled update updated upload util utils ver version wa week work working world wrong";
pattern!(GROUP = r"(?i)[一二三四五六七八九十]*(?:班级?|小?组|年?级)|专业|学院|\p{Han}{1,2}老师|[高初][一二三]|(?:周|星期)[一二三四五六日]"
    r"|计科|计算机|软件|软工|信息|网络|通信|电子|机械|自动化|数学|物理|金融|管理|经济|安全|智能"
    r"|(?:^|[^a-z])(?:class|section|group|team|cohort|period|room|tutorial|(?:mon|tues|wednes|thurs|fri)day)");
pattern!(WORD = r"\p{Han}+|\p{Lu}?\p{Ll}+|\p{Lu}+|\d+|\p{Alphabetic}+");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likeness {
    /// It holds a Chinese name.
    Person,
    /// It has only everyday words, the names of problems, and small numbers.
    Work,
    /// It could be either: `ann`, `stack`, `2301`.
    Unknown,
}

pub struct Name {
    pub likeness: Likeness,
    /// Whether it has a word for a class or a group, and no person's name.
    pub is_a_groups: bool,
    /// Whether it is made of everyday words, and so is no student's. `s1` and `7` may be.
    pub is_anyones: bool,
    /// Without its everyday words: what two names of one person have in common.
    pub key: String,
}

impl Name {
    /// `stem` has no ending.
    pub fn of(stem: &str, names: &FileNames<'_>) -> Self {
        let is_a_problem = |text: &str| names.find(text).is_some();
        let chunks = stem.split(|it: char| !it.is_alphanumeric()).filter(|it| !is_a_problem(it));
        let rest = if is_a_problem(stem) { String::new() } else { chunks.collect_vec().join(" ") };
        let rest = GROUP.replace_all(&rest, " ");
        let rest = CHINESE_WORK.replace_all(&rest, " ");
        let is_everyday = |word: &str| {
            word.len() == 1
                || is_a_problem(word)
                || LATIN_WORK.split_whitespace().any(|it| it.eq_ignore_ascii_case(word))
        };
        let mut words = WORD.find_iter(&rest).map(|it| it.as_str()).collect_vec();
        // A number after an everyday word counts pieces of work, as in `hw10`.
        if let [.., before, last] = words[..]
            && is_everyday(before)
            && before.len() > 1
            && last.len() <= 2
            && last.parse::<u8>().is_ok()
        {
            words.pop();
        }
        words.retain(|word| !is_everyday(word));
        let (likeness, key) = match words.iter().find(|word| is_a_chinese_name(word)) {
            Some(_) => (Likeness::Person, words.concat()),
            None if words.is_empty() => (Likeness::Work, String::new()),
            None => (Likeness::Unknown, words.concat().to_lowercase()),
        };
        let is_a_groups = likeness != Likeness::Person && GROUP.is_match(stem);
        let has_a_word = stem.chars().filter(|it| it.is_alphabetic()).count() > 1;
        Self { likeness, is_a_groups, is_anyones: likeness == Likeness::Work && has_a_word, key }
    }

    /// Whether it repeats `owner`'s name, or a part of that too long to be there by chance.
    pub fn is_part_of(&self, owner: &Self) -> bool {
        self.key == owner.key || self.key.len() > 3 && owner.key.contains(&self.key)
    }
}

fn is_a_chinese_name(word: &str) -> bool {
    let length = word.chars().count();
    (2..=3).contains(&length) && word.starts_with(|first| SURNAMES.contains(first))
        || (3..=4).contains(&length) && DOUBLE_SURNAMES.iter().any(|it| word.starts_with(it))
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn people_are_told_from_work() {
        let names = FileNames::new([&*crate::problems::ALL[0]]);
        for (likeness, stems) in [
            (Likeness::Person, "张三 欧阳小明 01_李四_实验1 王五_2班 赵六作业"),
            (
                Likeness::Work,
                "main hw10 v2 方法一 程序 未命名1 magic-square P2615_final MySolution 1",
            ),
            (Likeness::Unknown, "ann bo_sum 2301 计科2301 01_作业 GD-01 冒泡"),
        ] {
            for stem in stems.split(' ') {
                assert_eq!(Name::of(stem, &names).likeness, likeness, "{stem}");
            }
        }
    }
}
