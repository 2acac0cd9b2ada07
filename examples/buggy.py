# Passes the three examples of problem 499, and is wrong. Try: mazebot test examples/buggy.py
class Solution:
    def findShortestWay(self, maze: List[List[int]], ball: List[int], hole: List[int]) -> str:
        def is_open(row, col):
            return 0 <= row < len(maze) and 0 <= col < len(maze[0]) and maze[row][col] == 0

        heap = [(0, "", *ball)]
        visited = {tuple(ball)}
        while heap:
            distance, path, row, col = heappop(heap)
            if [row, col] == hole:
                return path
            for letter, down, right in ("d", 1, 0), ("l", 0, -1), ("r", 0, 1), ("u", -1, 0):
                r, c, cells = row, col, 0
                while [r, c] != hole and is_open(r + down, c + right):
                    r, c, cells = r + down, c + right, cells + 1
                if [r, c] == hole or (r, c) not in visited:
                    visited.add((r, c))
                    heappush(heap, (distance + cells, path + letter, r, c))
        return "impossible"
