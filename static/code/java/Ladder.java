import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Climbs each family of hard cases, to ever greater sizes, and measures how the work grows. */
final class Ladder {
    /** Work that rises faster than the size to this power is no polynomial's. */
    private static final double STEEP = 4.5;
    private static final long RUNG_FUEL = 80_000_000;
    private static final long LONGEST_RUNG_MILLIS = 2_000;
    /** Below this size, a solution's fixed costs hide how it grows. */
    private static final int SMALLEST_TELLING = 32;

    Runner.Run failure;
    /** A case that no judge would wait for, if the work explodes. */
    Case hopeless;
    /** The greatest size at which every family was run. */
    int largest;
    /** The run with the most steps at each size. */
    List<Runner.Run> worst = new ArrayList<>();

    Ladder(Runner runner) {
        Map<String, List<Case>> families = new TreeMap<>();
        for (List<Case> piece : Case.pieces("\\d+")) {
            families.computeIfAbsent(piece.get(0).stage(), stage -> new ArrayList<>()).addAll(piece);
        }
        Map<String, List<Runner.Run>> climbs = new TreeMap<>();
        for (int height = 0; height < families.get("0").size(); height++) {
            List<Runner.Run> level = new ArrayList<>();
            for (String name : families.keySet()) {
                List<Runner.Run> climb = climbs.computeIfAbsent(name, key -> new ArrayList<>());
                if (climb.size() == height && step(runner, families.get(name), climb)) {
                    level.add(climb.get(height));
                }
                if (failure != null || hopeless != null) {
                    return;
                }
            }
            if (level.size() == families.size()) {
                worst.add(level.stream().max(Comparator.comparingLong(Runner.Run::steps)).orElseThrow());
                largest = level.get(0).given().size();
            }
        }
    }

    /** Whether the climb got one rung higher. */
    private boolean step(Runner runner, List<Case> family, List<Runner.Run> climb) {
        Case given = family.get(climb.size());
        double power = lastPower(climb, 0);
        if (!climb.isEmpty()) {
            Runner.Run last = climb.get(climb.size() - 1);
            double rise = Math.pow((double) given.size() / last.given().size(), Math.min(power, 3));
            if (last.steps() * rise > RUNG_FUEL || last.millis() * rise > LONGEST_RUNG_MILLIS) {
                return false;
            }
        }
        boolean isSteep = power > STEEP - 1;
        Runner.Run run = runner.run(given, isSteep ? RUNG_FUEL : Runner.PATIENCE);
        boolean isSpent = run.isUnfinished() || run.thrown() instanceof OutOfMemoryError;
        if (run.got() != null) {
            climb.add(run);
        }
        boolean isRunaway = Math.min(lastPower(climb, 0), lastPower(climb, 1)) > STEEP && run.steps() > RUNG_FUEL / 50;
        if (run.fails() && !(isSpent && isSteep)) {
            failure = run;
        } else if (isSpent && isSteep || isRunaway && 4 * given.size() <= Kit.LARGEST) {
            worst = climb;
            hopeless = family.stream().filter(other -> other.size() >= Math.max(100, 4 * given.size())).findFirst().orElse(family.get(family.size() - 1));
        }
        return run.got() != null;
    }

    private static double lastPower(List<Runner.Run> climb, int back) {
        int higher = climb.size() - 1 - back;
        return higher < 1 ? 1 : power(climb.get(higher - 1), climb.get(higher));
    }

    private static double power(Runner.Run lower, Runner.Run higher) {
        double rise = (double) Math.max(1, higher.steps()) / Math.max(1, lower.steps());
        return Math.log(rise) / Math.log((double) higher.given().size() / lower.given().size());
    }

    /** The greatest power over any fourfold rise in size, since a limit on the values may flatten the end. */
    private double steepest() {
        return worst.stream().filter(lower -> lower.given().size() >= SMALLEST_TELLING)
                .flatMap(lower -> worst.stream().filter(higher -> higher.given().size() >= 4 * lower.given().size()).limit(1).map(higher -> power(lower, higher)))
                .max(Double::compare).orElseGet(() -> power(worst.get(worst.size() - 3), worst.get(worst.size() - 1)));
    }

    /** Null if the solution got too short a way to tell. */
    String growth() {
        if (hopeless != null) {
            return "exponential";
        }
        if (largest < SMALLEST_TELLING) {
            return null;
        }
        double power = steepest();
        return power < 1.35 ? "linear" : power < 2.55 ? "quadratic" : power < STEEP ? "cubic" : "exponential";
    }
}
