import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TankTest {
    private final Tank tank = new Tank(50);

    @Test
    void takesExactlyItsCapacity() {
        tank.fill(50);
        assertEquals(50, tank.getLevel());
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 51})
    void refusesWhatDoesNotFit(int litres) {
        assertThrows(IllegalArgumentException.class, () -> tank.fill(litres));
    }

    @Test
    void refusesWithoutSpilling() {
        tank.fill(37);
        assertThrows(IllegalArgumentException.class, () -> tank.fill(14));
        assertEquals(37, tank.getLevel(), "The level after a refusal");
    }
}
