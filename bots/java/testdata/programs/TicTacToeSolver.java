public class TicTacToeSolver {
    private static final int[][] LINES = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};
    private final char board[] = "x   o    ".toCharArray();
    private long nodes;

    private char winner() {
        for (int[] l : LINES)
            if (board[l[0]] != ' ' && board[l[0]] == board[l[1]] && board[l[1]] == board[l[2]]) return board[l[0]];
        return new String(board).indexOf(' ') < 0 ? '=' : 0;
    }

    private int search(char me, int alpha, int beta) {
        ++nodes;
        char w;
        if ((w = winner()) != 0) return w == '=' ? 0 : w == me ? 1 : -1;
        for (int i = 0; i < 9 && alpha < beta; i++) {
            if (board[i] != ' ') continue;
            board[i] = me;
            alpha = Math.max(alpha, -search(me == 'x' ? 'o' : 'x', -beta, -alpha));
            board[i] = ' ';
        }
        return alpha;
    }

    public static void main(final String args[]) {
        TicTacToeSolver game = new TicTacToeSolver();
        System.out.println(game.search('x', -Integer.MAX_VALUE, Integer.MAX_VALUE) + " after " + game.nodes);
    }
}
