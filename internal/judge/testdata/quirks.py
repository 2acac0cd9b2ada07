"""Lacks its imports, has several classes, prints, recurses deeply, keeps state and changes the grid. def shortestDistance"""
class Draft:
    def hasPath(self, maze, start, destination):
        return False


class Solution:
    def __init__(self):
        self.rests = defaultdict(bool)

    def hasPath(self, maze: List[List[int]], start: List[int], destination: List[int]) -> bool:
        print("answer", end="")
        self.visit(maze, *start)
        return self.rests[tuple(destination)]

    def visit(self, maze, row, col):
        self.rests[row, col], maze[row][col] = True, 2
        for down, right in (1, 0), (0, -1), (0, 1), (-1, 0):
            r, c = row, col
            while 0 <= r + down < len(maze) and 0 <= c + right < len(maze[0]) and maze[r + down][c + right] != 1:
                r, c = r + down, c + right
            if maze[r][c] == 0:
                self.visit(maze, r, c)


def depth(n):
    return n and 1 + depth(n - 1)


depth(100000)
if __name__ == "__main__":
    input()
