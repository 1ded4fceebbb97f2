//! The lessons on a killer's sums.

use crate::coach::lesson::Guide;

pub const LAST_IN_CAGE: Guide = Guide {
    rule: "In a killer, the digits of each cage add up to the number in its corner, and no digit \
        comes twice in a cage. If just one cell of a cage is empty, take the cage's other digits \
        from its sum. What is left is that cell's digit.",
    how_to_spot: "Whenever you write a digit, look at its cage. In a cage of two cells, one digit \
        always gives the other.",
    example: ".8...6...3..29...8.49.15.63..3581.27.6....1..21..47.5..3..528.68...6..42.2.9...3. \
        cages=aaabbccddefffgghidejjjgkhiielmnokhppllmnokqrpsttnqqqrusvwwwxxyuzvABBBxyyzAACCDDEE:\
        11,10,10,22,14,13,14,15,10,21,15,20,10,14,10,13,15,13,11,9,15,10,10,19,13,14,11,10,16,13,4",
};

pub const CAGE_COMBINATIONS: Guide = Guide {
    rule: "A set of different digits that makes a cage's sum is a combination. Some sums have only \
        one: in two cells, 3 is 1+2 and 17 is 8+9. List the combinations for a cage's empty cells, \
        and cross off those that their candidates do not allow. Strike every digit that is in none \
        of the rest. Strike a digit from one cell, too, if the other cells could not then make up \
        the sum.",
    how_to_spot: "Start with sums that are very low or very high for their size: 3, 4, 16 and 17 \
        in two cells; 6, 7, 23 and 24 in three; 10, 11, 29 and 30 in four. Go back to a cage \
        whenever it loses a note.",
    example: "................................................................................. \
        cages=abcccddeeabffgghijakkfglhijmmmnnloppqrssttouuqrvwtxxxuyrvwzzAAAyBvwzCDDDyBEEECCFF:\
        6,9,13,11,16,11,21,11,3,10,16,11,9,17,13,9,13,17,8,7,19,10,15,11,20,17,13,9,7,22,23,8",
};

pub const REQUIRED_DIGIT: Guide = Guide {
    rule: "If every combination that is left for a cage has some digit, the cage must hold it. In \
        three cells 8 is 1+2+5 or 1+3+4, so it always has a 1. If that digit fits in only one cell \
        of the cage, write it there. Otherwise it works like pointing: strike it from every cell \
        that sees all its places in the cage.",
    how_to_spot: "Look at cages with one or two combinations left, above all those that lie within \
        one row, column or box. A cage with a single combination needs all its digits, and clears \
        them from the rest of that house.",
    example: "................................................................................. \
        cages=aabcccddeaabfggdeehibfgjkkkhiiiijjlmnnooppplmnqorrssstnqqrruustqqvvwwxxyzzzAABByy:\
        18,14,12,23,8,15,12,16,22,19,14,9,8,19,20,15,31,21,21,8,4,6,9,8,23,8,9,13",
};

pub const RULE_OF_45: Guide = Guide {
    rule: "Every house holds 1 to 9, so it adds up to 45; two houses add up to 90, and so on. On \
        smaller boards the number is 10, 21 or 36. If the cages inside some houses cover all but \
        one cell, that cell makes up the difference: it is called an innie. If the cages over \
        them stick out by one cell, that cell is the excess: an outie. Cells that are already \
        filled are simply added or taken away.",
    how_to_spot: "Look for a box, a row or a column whose border nearly follows the cages. Try the \
        edges of the grid first, and then two or three lines or boxes together.",
    example: "2.....45..............2...8.........9..3.....1........3........7...4.....1.9..2.. \
        cages=aaabcdeffgggbcdehhiijjkkellminoopplqmnnrstuuqmvwrstxuqyvwzAAxxByCDzAEEBByCDFFFGGG:\
        11,12,17,10,17,8,18,3,17,6,5,20,15,14,9,10,11,7,11,9,21,7,9,22,18,14,12,16,6,15,5,17,13",
};

pub const INNIES_AND_OUTIES: Guide = Guide {
    rule: "When the 45 rule leaves several innies, or several outies, it gives their sum. Treat \
        them as one more cage, and strike the notes that cannot make that sum. Take care: a digit \
        may come twice among them, unless the cells see each other. With both innies and outies, \
        the rule gives the difference between the two, which limits both.",
    how_to_spot: "Add up the cages of each house and each run of houses, and note the sums of two \
        to four cells that are left. Those that are very low or very high tell most. They hold for \
        the whole puzzle, so come back to them as notes go.",
    example: "................................................................................. \
        cages=abbccdddeafbcccdeegfhhiijkegghiiljkkmmhnlljkompnnnqqoopprrsqttouvwwsstxxuvyyyzzzx:\
        12,18,16,23,18,11,18,19,24,20,13,17,16,14,20,12,14,12,17,13,9,6,16,18,16,13",
};

pub const CAGE_CLASH: Guide = Guide {
    rule: "A combination may fit its own cage and still be impossible. It may lack a digit that \
        some house has only in that cage. It may take every candidate of a cell that sees the \
        cage. Or it may take a digit from every combination of another cage: beside a 5 that is \
        1+4 or 2+3, a 7 cannot be 3+4. Cross such combinations off, and go on with those that are \
        left.",
    how_to_spot: "Look at two small cages in one house, or at a cage beside a cell with two notes. \
        Try each combination in turn, and see whether the neighbour still has a way.",
    example: "................................................................................. \
        cages=aaabccddefagbhhieefjgbhkillmjggnkkoompgqnnrrrsptqquvvrswttuuvvrwwxxxyyvzAAxBBBBzz:\
        15,13,12,9,14,12,28,19,12,11,12,10,5,13,11,15,20,28,9,14,9,25,8,23,17,10,16,15",
};
