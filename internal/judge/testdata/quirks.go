// Has another package's name and a main, lacks imports, prints and changes the grid.
package mazes

import "fmt"

func HasPath(maze [][]int, start []int, destination []int) bool {
	fmt.Print("answer")
	heap := struct{ Cells [][]int }{[][]int{start}} // not the package
	for ; len(heap.Cells) > 0; heap.Cells = heap.Cells[1:] {
		if slices.Equal(heap.Cells[0], destination) {
			return true
		}
		for _, d := range [][2]int{{1, 0}, {0, -1}, {0, 1}, {-1, 0}} {
			r, c := heap.Cells[0][0], heap.Cells[0][1]
			for r+d[0] >= 0 && r+d[0] < len(maze) && c+d[1] >= 0 && c+d[1] < len(maze[0]) && maze[r+d[0]][c+d[1]] != 1 {
				r, c = r+d[0], c+d[1]
			}
			if maze[r][c] == 0 {
				maze[r][c], heap.Cells = 2, append(heap.Cells, []int{r, c})
			}
		}
	}
	return false
}

func main() { os.Exit(3) }
