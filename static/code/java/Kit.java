/** The solution and its cases. The page writes its own in place of this empty one. */
final class Kit {
    static final String[] SOLUTION = {};
    static final String ENTRY = "";
    /** "yes or no", "number", "list" or "moves". */
    static final String RETURNS = "";
    /** The puzzle's text, with {} for each argument. */
    static final String PATTERN = "";
    /** That of the puzzle's page. */
    static final String ADDRESS = "";
    static final int LARGEST = 0;
    /** Each phrase's name, and its words in the page's language. */
    static final String[][] PHRASES = {};
    /** Compressed pieces, each in parts. */
    static final String[][] CASES = {};
}
