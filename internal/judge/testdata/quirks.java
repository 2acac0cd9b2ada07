package org.example.mazes;

// Has a package, a main, another name, an inner class and LeetCode's Pair, lacks its imports, prints and recurses deeply.
interface Finder {
    boolean hasPath(int[][] maze, int[] start, int[] destination);
}

public class TheMaze {
    private class Search implements Finder {
        private final Set<Pair<Integer, Integer>> rests = new HashSet<>();

        public boolean hasPath(int[][] maze, int[] start, int[] destination) {
            System.out.print("answer {");
            visit(maze, start[0], start[1]);
            return rests.contains(new Pair<>(destination[0], destination[1]));
        }

        private void visit(int[][] maze, int row, int col) {
            if (!rests.add(new Pair<>(row, col))) return;
            for (int[] d : new int[][] {{1, 0}, {0, -1}, {0, 1}, {-1, 0}}) {
                int r = row + d[0], c = col + d[1];
                for (; r >= 0 && r < maze.length && c >= 0 && c < maze[0].length && maze[r][c] == 0; r += d[0]) c += d[1];
                visit(maze, r - d[0], c - d[1]);
            }
        }
    }

    static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }

    static { depth(100000); }

    public static void main(String[] args) { System.exit(3); }
}
