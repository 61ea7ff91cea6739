import type { BillsPlan, TypicalYearPlan, WeatherPlan } from '@shared/plan/bills'
import type { Plan } from '@shared/plan/plan'
import type { BillsFiles } from '@shared/queries/bills'
import { query } from '../../../state/query.svelte'
import { study } from '../../../state/study.svelte'

interface Parts {
  bills: Partial<BillsPlan>
  tracking: Pick<Plan, 'id' | 'claimed'>
  weather: Partial<WeatherPlan>
  typicalYear: Partial<TypicalYearPlan>
}

const untouched: Parts = { bills: {}, tracking: {}, weather: {}, typicalYear: {} }

/** Answers not yet applied outlive the form, so that a look at another step does not lose them. */
let kept: { studyId?: string; chosen: Parts } = $state.raw({ chosen: untouched })

/**
 * The form's answers: what the user has chosen, over what the plan says, or else what the headers suggest.
 * They reach the plan together, once they are complete.
 */
export class BillsDraft {
  private get chosen(): Parts {
    return kept.studyId === study.id ? kept.chosen : untouched
  }

  private set chosen(chosen: Parts) {
    kept = { studyId: study.id, chosen }
  }

  readonly files = query(
    'billsFiles',
    () => {
      const { bills } = study.plan
      const sourceOf = (
        part: 'bills' | 'weather' | 'typicalYear',
        planned?: { source?: BillsPlan['source'] }
      ): BillsPlan['source'] => ({ ...planned, ...this.chosen[part] }).source
      return {
        bills: sourceOf('bills', bills),
        weather: sourceOf('weather', bills?.weather),
        typicalYear: sourceOf('typicalYear', bills?.weather?.typicalYear)
      }
    },
    () => study.fitPlan
  )

  private readonly known: BillsFiles = $derived(this.files.value ?? {})

  readonly tracking: Parts['tracking'] = $derived.by(() => {
    const suggested = study.plan.bills ? {} : (this.known.tracking?.suggested ?? {})
    return {
      id: study.plan.id ?? suggested.id,
      claimed: study.plan.claimed ?? suggested.claimed,
      ...this.chosen.tracking
    }
  })

  readonly bills: Parts['bills'] = $derived.by(() => {
    const { installed, completed } = this.known.tracking?.suggested ?? {}
    return { ...(study.plan.bills ?? { ...this.known.bills?.suggested, installed, completed }), ...this.chosen.bills }
  })

  readonly weather: Parts['weather'] = $derived.by(() => {
    const { weather, tracking } = this.known
    const stations = weather?.columns.find(({ name }) => name === weather.suggested.station)?.values
    const station = stations?.length === 1 ? undefined : weather?.suggested.station
    const suggested = { ...weather?.suggested, station, customerStation: station && tracking?.suggested.station }
    return { ...(study.plan.bills?.weather ?? suggested), ...this.chosen.weather }
  })

  readonly typicalYear: Parts['typicalYear'] = $derived({
    ...(study.plan.bills?.weather?.typicalYear ?? this.known.typicalYear?.suggested),
    ...this.chosen.typicalYear
  })

  /** The column of the tracking table that names each customer's station. */
  readonly customerStation: string | undefined = $derived(
    this.weather.customerStation ??
      this.known.tracking?.columns.find(({ name }) => name.toLowerCase() === this.weather.station?.toLowerCase())?.name
  )

  /** What has still to be said, in words. */
  readonly lacking: string[] = $derived.by(() => {
    const { bills, tracking, weather, typicalYear, known } = this
    const ofWeather = (file: Parts['typicalYear'], name: string): [unknown, string][] => [
      [file.date ?? (file.month && file.day), `the ${name}’s date`],
      [file.temperature ?? (file.high && file.low), `the ${name}’s temperature`],
      [file.unit ?? (study.plan.bills?.weather && name === 'weather'), `the ${name}’s unit`]
    ]
    const needs: [unknown, string][] = [
      [bills.account, 'the bills’ account number'],
      [bills.wide || bills.end, 'the bills’ end date'],
      [bills.wide || bills.usage, 'the bills’ usage'],
      [known.tracking, 'a tracking table'],
      [!known.tracking || tracking.id, 'the tracking table’s account number'],
      [!known.tracking || bills.installed, 'the installation date'],
      ...(known.weather ? ofWeather(weather, 'weather') : []),
      [!known.weather || !weather.station || this.customerStation, 'the customer’s station'],
      [(weather.coolingBase ?? 90) >= (weather.heatingBase ?? 30), 'a cooling base no lower than the heating base'],
      ...(known.weather && known.typicalYear ? ofWeather(typicalYear, 'typical year') : [])
    ]
    return needs.filter(([given]) => !given).map(([, words]) => words)
  })

  private readonly changes: Partial<Plan> = $derived.by(() => {
    const typicalYear = this.known.typicalYear && this.typicalYear
    const weather = this.known.weather && { ...this.weather, typicalYear }
    return { ...this.tracking, bills: { ...this.bills, weather } as BillsPlan }
  })

  /** Whether the answers differ from the plan. */
  readonly unapplied: boolean = $derived(
    this.files.value !== undefined &&
      Object.entries(this.changes).some(
        ([key, value]) => JSON.stringify(value) !== JSON.stringify(study.plan[key as keyof Plan])
      )
  )

  choose<Part extends keyof Parts>(part: Part, answers: Parts[Part]): void {
    this.chosen = { ...this.chosen, [part]: { ...this.chosen[part], ...answers } }
  }

  /** Forgets what was chosen for a file that has been replaced. */
  forget(part: keyof Parts): void {
    this.chosen = { ...this.chosen, [part]: {} }
  }

  apply(): void {
    const changes = JSON.parse(JSON.stringify(this.changes)) as Partial<Plan>
    study.edit('Build customers from bills', { claimed: undefined, ...changes })
    this.chosen = untouched
  }
}
