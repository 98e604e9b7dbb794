/* A tempting mistake: give each disguise to the longest run that has none yet. It forgets that one can span several. */
#include <stdio.h>

int main(void)
{
    char hosts[301];
    int runs_of_length[301] = {0};
    int evenings, instants, budget, matched = 0;

    if (scanf("%d %d %d", &evenings, &instants, &budget) != 3)
        return 1;
    while (scanf("%300s", hosts) == 1) {
        int start = 0;
        for (int end = 1; end <= instants; end++)
            if (hosts[end] != hosts[start]) {
                runs_of_length[end - start]++;
                start = end;
            }
    }
    for (int length = instants; length > 0; length--) {
        int taken = runs_of_length[length] < budget ? runs_of_length[length] : budget;
        matched += taken * length;
        budget -= taken;
    }
    printf("%d\n", matched);
    return 0;
}
