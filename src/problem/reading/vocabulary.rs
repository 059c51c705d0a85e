//! The words that constraints are written in, in English and in Chinese.

use std::ops::RangeInclusive;

/// Under the names that are written back, the widest first.
pub(super) const ALPHABETS: [(&str, RangeInclusive<char>); 4] = [
    ("printable ASCII characters", ' '..='~'),
    ("lowercase English letters", 'a'..='z'),
    ("uppercase English letters", 'A'..='Z'),
    ("digits", '0'..='9'),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Sense {
    /// It changes nothing, and nor do the next two, but they tell what kind of thing is meant.
    Filler,
    /// "of", as in "the values of".
    Within,
    Numbers,
    Is,
    Consists,
    Not,
    May,
    Lowercase,
    Uppercase,
    Letters,
    Digits,
    Spaces,
    Printable,
    Binary,
    Positive,
    NonNegative,
    Through,
    Range,
    AtMost,
    AtLeast,
    Below,
    Length,
    SameLength,
    AllEqual,
    Total,
    Distinct,
    Repeated,
    AtMostTwice,
    OneConnection,
    Connections,
    Loops,
    Rising,
    Falling,
    Strictly,
    Permutation,
    Even,
    Odd,
    PowerOfTwo,
    Multiple,
    Tree,
    Spaced,
    Padded,
    LeadingZero,
    Answer,
    Bits,
}

/// Phrases are separated by `|`, and the longest that fits is taken.
const WORDS: [(Sense, &str); 45] = [
    (
        Sense::Filler,
        "a|an|the|all|each|every|any|both|and|or|either|one of|only|just|there|it|that|which|also|given|\
        guaranteed|to be|will|always|input|inputs|generated|such|so|test|tests|cases|testcases|data|you may assume|\
        you can assume|assume|english|character|characters|char|chars|symbol|symbols|special|string|strings|word|words|\
        array|arrays|list|item|items|pair|pairs|pairwise|order|valid|inclusive|s|with|as|by|to|for|i.e|represent|represents|\
        representing|form|forms|signed|fit|fits|fit in|within|entries|their|itself|except|zero|following|alphabet|point|points|\
        coordinates|sign|signs|brackets|parentheses|asterisks|commas|period|dots|undirected|graph|do|does|other|among|into|dot|plus|minus|slash|round|square|set|equal|true|false|positions|locations|tuples|ids|lexicographically|\
        connecting them|pair of cities|pair of nodes|pair of vertices|between two cities|between any two cities|between any two nodes|\
        between any pair of nodes|between any two vertices|between each pair of nodes|\
        所有|每个|每一个|都|均|全部|全都|和|与|及|以及|或|或者|要么|仅|只|只能|仅仅|一个|一些|一棵|若干|英文|英语|字符|符号|字符串|单词|数组|列表|顺序|排列的|\
        题目|数据|输入|测试|用例|生成|保证|确保|的|按|按照|已|已经|合法|有效|表示|构成|形成|可以|一定|之一|其中|个|两两|对|数对|内|带符号|有符号|符合|就是|\
        各|除了|本身|自身|之外|以外|组成|了|种|给定|总是|会|且|并且|也|将|你可以假设|外|成的|来|所给|范围内的|在|位于|一|图|\
        点|坐标|位置|任何|任意|根据|一位|零|满足|分别|即|矩阵|集合|两个|每一|组|查询|所|特殊|以下",
    ),
    (Sense::Within, "of|in|on|inside|中|里"),
    (Sense::Numbers, "value|values|integer|integers|number|numbers|element|elements|值|整数|元素|数值|数"),
    (Sense::Is, "=|==|is|are|be|will be|can be|can only be|must be|equals|是|为|不是|取值|等于"),
    (
        Sense::Consists,
        "consist|consists|consisting|consist of|consists of|contain|contains|containing|has|have|include|\
        includes|made of|made up of|composed of|comprises|由|包含|含有|含|包括|有|具有|存在",
    ),
    (Sense::Not, "no|not|without|never|doesn't|don't|不|没有|无|不会|不存在"),
    (
        Sense::May,
        "may contain|may have|may be|may not|might|can contain|can have|not necessarily|there can be|not required|will be accepted|that is,|可能|视为正确",
    ),
    (Sense::Lowercase, "lowercase|lower case|lower-case|lower|small|小写"),
    (Sense::Uppercase, "uppercase|upper case|upper-case|upper|capital|大写"),
    (Sense::Letters, "letter|letters|alphabets|alphabetic|alphabetical|字母|大小写"),
    (Sense::Digits, "digit|digits|numeric|数字|数位"),
    (Sense::Spaces, "space|spaces|whitespace|white space|whitespaces|空格"),
    (Sense::Printable, "printable|ascii|可打印"),
    (Sense::Binary, "binary|二进制"),
    (Sense::Positive, "positive|正整数"),
    (Sense::NonNegative, "non-negative|nonnegative|非负"),
    (Sense::Through, "from|从|到|至"),
    (Sense::Range, "range|between|范围|区间|之间"),
    (
        Sense::AtMost,
        "at most|less than or equal to|less than or equal|smaller than or equal|not exceed|no more than|doesn't exceed|不超过|不会超过|最多|至多|小于等于|小于或等于",
    ),
    (Sense::AtLeast, "at least|greater than or equal to|至少|大于等于"),
    (Sense::Below, "less than|strictly less than|小于"),
    (Sense::Length, "length|lengths|size|长度"),
    (
        Sense::SameLength,
        "same length|same size|equal length|equal lengths|长度相同|长度相等|长度都相同|相同的长度|等长",
    ),
    (Sense::AllEqual, "are equal|are the same|都相等"),
    (Sense::Total, "sum|total|total sum|总和|之和|总"),
    (
        Sense::Distinct,
        "unique|distinct|different|互不相同|各不相同|不相同|不重复|都不同|不同|唯一|独一无二|互异|互不相等",
    ),
    (
        Sense::Repeated,
        "duplicate|duplicates|duplicated|repeated|repeating|repetitions|multiple|parallel|重复|重边|平行",
    ),
    (
        Sense::AtMostTwice,
        "appears once or twice|appears either once or twice|appears at most twice|出现一次或两次|最多出现两次|至多出现两次",
    ),
    (
        Sense::OneConnection,
        "at most one edge|at most one road|at most one connection|at most one highway|最多有一条|至多有一条|最多只有一条",
    ),
    (Sense::Connections, "connection|connections|edge|edges|roads|flights|highways|边|道路|公路|航班"),
    (Sense::Loops, "self-loops|self loops|self-edges|self edges|自环|自循环"),
    (
        Sense::Rising,
        "sorted|increasing|ascending|non-decreasing|nondecreasing|non decreasing|升序|递增|非递减|非降序|有序|从小到大|排序",
    ),
    (Sense::Falling, "decreasing|descending|non-increasing|nonincreasing|降序|递减|非递增|从大到小"),
    (Sense::Strictly, "strictly|严格"),
    (Sense::Permutation, "permutation|anagram|anagrams|排列"),
    (Sense::Even, "even|偶数"),
    (Sense::Odd, "odd|奇数"),
    (Sense::PowerOfTwo, "power of 2|power of two|2 的幂"),
    (Sense::Multiple, "multiple of|divisible by|倍数|整除|能被|可以被"),
    (Sense::Tree, "tree|trees|树"),
    (
        Sense::Spaced,
        "separated by a single space|separated by single spaces|separated by one space|separated by exactly one space|\
        由单个空格分隔|由一个空格分隔|用单个空格分隔|由单个空格隔开|用一个空格隔开",
    ),
    (
        Sense::Padded,
        "leading or trailing spaces|leading or trailing space|leading and trailing spaces|前导或尾随空格|前导或者后缀空格|前导和尾随空格",
    ),
    (Sense::LeadingZero, "leading zero|leading zeros|leading zeroes|前导零|前导 0|前导0"),
    (Sense::Answer, "answer|answers|result|results|output|答案|结果"),
    (Sense::Bits, "-bit|bit|bits|位"),
];

/// The sense of the phrase that `text` starts with, and its length. `text` is in lower case.
pub(super) fn phrase(text: &str) -> Option<(Sense, usize)> {
    let is_letter = |letter: char| letter.is_ascii_alphabetic();
    let fits = |phrase: &&str| {
        text.strip_prefix(phrase).is_some_and(|rest| !(phrase.ends_with(is_letter) && rest.starts_with(is_letter)))
    };
    let found =
        WORDS.iter().flat_map(|(sense, phrases)| phrases.split('|').filter(fits).map(|phrase| (*sense, phrase.len())));
    found.max_by_key(|(_, length)| *length)
}
