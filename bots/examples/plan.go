package examples

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"botarena/engine/digiwar"
	"botarena/engine/rocket"
)

// FromFlightPlan writes a class that fires one or more shots in order, over and over.
func FromFlightPlan(class string, shots []rocket.Shot) (string, error) {
	var lines strings.Builder
	for _, shot := range shots {
		// As Java, the classic rules would turn it into a real direction for the top bot.
		if strings.ContainsRune(shot.Path, rocket.InvalidDirection) {
			return "", fmt.Errorf("the shot %.40s has a direction outside 0 to 7", shot)
		}
		if shot.Fired {
			fmt.Fprintf(&lines, "        new Shot(%d, %q),\n", shot.Slot, shot.Path)
		} else {
			lines.WriteString("        null,  // hold fire\n")
		}
	}
	return fill(flightClass, class, "$SHOTS", lines.String())
}

// FromMovePlan writes a class that makes one or more moves in order, over and over.
func FromMovePlan(class string, moves []digiwar.Move, points digiwar.Points) (string, error) {
	var lines strings.Builder
	for _, move := range moves {
		if move == digiwar.NoMove {
			lines.WriteString("        null,  // forfeit the turn\n")
		} else {
			fmt.Fprintf(&lines, "        DigiMove.%s,\n", move)
		}
	}
	return fill(moveClass, class, "$MOVES", lines.String(), "$STATS", points.String())
}

// Java's keywords all start in lower case, so a capital rules them out.
var className = regexp.MustCompile(`^\p{Lu}[\p{L}\p{Nd}_]{0,39}$`)

// namesInUse are the classes that the written Java refers to.
var namesInUse = []string{"Bot", "Rocket", "Shot", "LinkedList", "Integer", "String", "Override", "Digimon", "DigiMove"}

func fill(outline, class string, blanks ...string) (string, error) {
	if !className.MatchString(class) {
		return "", fmt.Errorf("%.50q cannot name a class: start with a capital, then use up to 39 letters and digits", class)
	}
	if slices.Contains(namesInUse, class) {
		return "", fmt.Errorf("the game already has a class called %s: choose another name", class)
	}
	return strings.NewReplacer(append(blanks, "$CLASS", class)...).Replace(outline), nil
}

const flightClass = `import java.util.LinkedList;
import mechanics.*;

// Fires the shots of its plan in order, then starts again.
public class $CLASS extends Bot {
    // One digit a move: 0 is up, then clockwise to 7.
    private static final Shot[] PLAN = {
$SHOTS    };

    private int next = 0;

    @Override
    public LinkedList<Integer> fireRocket(Rocket[][] grid) {
        Shot shot = PLAN[next];
        next = (next + 1) % PLAN.length;
        if (shot == null) {
            return null;
        }
        curSlot = shot.slot();
        LinkedList<Integer> path = new LinkedList<>();
        for (char digit : shot.path().toCharArray()) {
            path.push(digit - '0');
        }
        return path;
    }

    private record Shot(int slot, String path) {}
}
`

const moveClass = `package ph.softartifact.digiwars.data.model.myschool;

import ph.softartifact.digiwars.data.model.Digimon;

// Makes the moves of its plan in order, then starts again.
public class $CLASS extends Digimon {
    // stats: $STATS

    private static final DigiMove[] PLAN = {
$MOVES    };

    private int next = 0;

    @Override
    public DigiMove executeTurn() {
        DigiMove move = PLAN[next];
        next = (next + 1) % PLAN.length;
        return move;
    }
}
`
